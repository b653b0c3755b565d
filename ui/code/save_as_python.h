#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace ql {

/// Asks where to save the code as a .py file. `saved` gets a sentence that says so; a failure is shown in a dialog.
void saveAsPython(QWidget* parent, const QString& suggestedName, const QString& code,
                  const std::function<void(const QString& sentence)>& saved);

} // namespace ql
