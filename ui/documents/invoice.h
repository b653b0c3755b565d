#pragma once

#include "core/model/fleet.h"

#include <QByteArray>
#include <QLocale>
#include <QSize>
#include <QStringList>

class QPainter;

namespace ql {

/// An invoice's words, fixed in the current language so that any thread can use them.
struct InvoiceWording {
    InvoiceWording();

    QLocale locale;
    QString title;
    QString seller;
    QString order;
    QString madeBy;
    QStringList columns;
    QString total;
    QString thanks;
    QStringList dishes;
};

/// In points: as wide as A4, and just high enough for the longest invoice.
inline constexpr QSize shortInvoicePage{595, 560};

/// In points, on a page as wide as A4.
void drawInvoice(QPainter& painter, const Delivery& delivery, const InvoiceWording& wording, int pageHeight);
/// The same in plain lines, for a screen reader.
QString invoiceText(const Delivery& delivery, const InvoiceWording& wording);

/// One A4 page. It may be called on any thread.
QByteArray renderInvoice(const Delivery& delivery, const InvoiceWording& wording);

/// `invoice-7001.pdf`. An order under another's number adds its id, and a second bill says so.
QString invoiceFileName(const Order& order);

} // namespace ql
