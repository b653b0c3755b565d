#pragma once

class QString;
class QWidget;

namespace ql {

/// Good news, in the lower right corner of the widget's window for a few seconds. It takes neither the focus nor
/// clicks.
void showToast(QWidget& widget, const QString& sentence);

} // namespace ql
