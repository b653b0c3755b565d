#include "ui/documents/invoice.h"

#include "core/model/bill.h"
#include "ui/text/formats.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace ql {

namespace {

// In points.
constexpr int pageLeft = 60;
constexpr int pageWidth = 475;
constexpr int invoiceRowHeight = 28;

void drawInvoiceRow(QPainter& painter, int top, const QStringList& cells) {
    constexpr std::array rightEdges{270, 370, pageWidth - 10};
    painter.drawText(QRect(pageLeft + 10, top, pageWidth, invoiceRowHeight), Qt::AlignVCenter, cells[0]);
    for (std::size_t column = 0; column < rightEdges.size(); ++column) {
        painter.drawText(QRect(pageLeft, top, rightEdges[column], invoiceRowHeight), Qt::AlignVCenter | Qt::AlignRight,
                         cells[static_cast<qsizetype>(column) + 1]);
    }
}

QStringList invoiceCells(const BillLine& line, const InvoiceWording& wording) {
    return {wording.dishes[static_cast<int>(line.dish)], QString::number(line.quantity),
            moneyText(line.price, wording.locale), moneyText(line.amount(), wording.locale)};
}

} // namespace

void drawInvoice(QPainter& painter, const Delivery& delivery, const InvoiceWording& wording, int pageHeight) {
    const Theme& theme = Theme::light();
    const auto write = [&painter](int baseline, const QFont& font, const QColor& color, const QString& text) {
        painter.setFont(font);
        painter.setPen(color);
        painter.drawText(pageLeft, baseline, text);
    };
    painter.fillRect(pageLeft, 60, pageWidth, 6, theme.taxi);
    write(92, appFont(11), theme.muted, wording.seller);
    write(150, appFont(30, QFont::Bold), theme.text, wording.title);
    write(178, appFont(15), theme.text, wording.order.arg(delivery.order.number));

    int top = 220;
    painter.fillRect(pageLeft, top, pageWidth, invoiceRowHeight, theme.sunken);
    painter.setFont(appFont(11, QFont::Bold));
    drawInvoiceRow(painter, top, wording.columns);
    painter.setFont(appFont(12));
    const Bill bill(delivery.order.id);
    for (const BillLine& line : bill.lines()) {
        top += invoiceRowHeight;
        drawInvoiceRow(painter, top, invoiceCells(line, wording));
    }
    top += invoiceRowHeight + 6;
    painter.fillRect(pageLeft, top, pageWidth, 1, theme.text);
    painter.setFont(appFont(14, QFont::Bold));
    drawInvoiceRow(painter, top + 6, {wording.total, {}, {}, moneyText(bill.total(), wording.locale)});

    write(top + 100, appFont(12), theme.text, wording.thanks);
    write(pageHeight - 52, appFont(9), theme.muted, wording.madeBy.arg(delivery.worker));
}

QString invoiceText(const Delivery& delivery, const InvoiceWording& wording) {
    QStringList lines{wording.order.arg(delivery.order.number), wording.columns.join(u"; ")};
    const Bill bill(delivery.order.id);
    for (const BillLine& line : bill.lines()) {
        lines << invoiceCells(line, wording).join(u"; ");
    }
    lines << wording.total + u' ' + moneyText(bill.total(), wording.locale) << wording.madeBy.arg(delivery.worker);
    return lines.join(u'\n');
}

InvoiceWording::InvoiceWording()
    : title(Text::tr("Invoice")), seller(Text::tr("QueueLab delivery service")), order(Text::tr("Order %1")),
      madeBy(Text::tr("Made by taxi %1. A teaching example, not a real invoice.")),
      columns{Text::tr("Dish"), Text::tr("Quantity"), Text::tr("Price"), Text::tr("Amount")}, total(Text::tr("Total")),
      thanks(Text::tr("Thank you, and enjoy your meal!")),
      dishes{Text::tr("Pizza margherita"), Text::tr("Fried noodles"), Text::tr("Vegetable curry"),
             Text::tr("Dumplings"),        Text::tr("Mixed salad"),   Text::tr("Tomato soup"),
             Text::tr("Apple strudel"),    Text::tr("Lemonade")} {}

QByteArray renderInvoice(const Delivery& delivery, const InvoiceWording& wording) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setPageLayout(QPageLayout(QPageSize(QPageSize::A4), QPageLayout::Portrait, {}));
    writer.setResolution(72);
    writer.setTitle(wording.order.arg(delivery.order.number));
    writer.setCreator("QueueLab");
    QPainter painter(&writer);
    drawInvoice(painter, delivery, wording, writer.height());
    painter.end();
    return buffer.data();
}

QString invoiceFileName(const Order& order) {
    const QString id = order.number == originalNumber(order.id) ? QString() : "-id" + QString::number(order.id);
    return QString("invoice-%1%2%3.pdf").arg(QString::number(order.number), id, order.isDuplicate ? "-again" : "");
}

} // namespace ql
