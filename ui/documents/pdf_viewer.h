#pragma once

#include <QWidget>

namespace ql {

/// Shows a PDF in the system's viewer, from a private folder that goes when the application ends.
/// With no viewer, it offers to save the file.
void openPdf(QWidget* parent, const QString& fileName, const QByteArray& pdf);

} // namespace ql
