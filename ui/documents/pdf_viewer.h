#pragma once

class QByteArray;
class QString;
class QWidget;

namespace ql {

/// Hands a PDF to the system's viewer, from a private folder that goes when the application ends.
void openPdf(QWidget& parent, const QString& fileName, const QByteArray& pdf);

} // namespace ql
