#include "ui/dialogs/invoice_dialog.h"

#include "core/files/output_file.h"
#include "ui/documents/invoice.h"
#include "ui/documents/pdf_viewer.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/parts.h"

#include <QFileInfo>
#include <QPainter>

namespace ql {

namespace {

/// As large as there is room, and white in either theme, like the paper.
class InvoicePaper : public QWidget {
public:
    explicit InvoicePaper(const Delivery& delivery) : delivery_(delivery) {
        setObjectName("invoicePaper");
        setAccessibleName(wording_.title);
        setAccessibleDescription(invoiceText(delivery, wording_));
        setFocusPolicy(Qt::StrongFocus); // So that a screen reader reads it.
        setMinimumSize(shortInvoicePage / 2);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QRect paper({}, shortInvoicePage.scaled(size(), Qt::KeepAspectRatio));
        paper.moveCenter(rect().center());
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? Theme::current().accent.strong : Theme::current().line);
        painter.setBrush(Qt::white);
        painter.drawRoundedRect(QRectF(paper).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        painter.setViewport(paper);
        painter.setWindow(QRect({}, shortInvoicePage));
        drawInvoice(painter, delivery_, wording_, shortInvoicePage.height());
    }

private:
    Delivery delivery_;
    InvoiceWording wording_;
};

} // namespace

void showInvoice(QWidget* parent, const Delivery& delivery, const QByteArray& pdf) {
    const QString fileName = invoiceFileName(delivery.order);
    QDialog* dialog = parts::dialog(parent, "invoiceDialog", fileName);
    QPushButton* save = parts::button("saveInvoice", [] { return Text::tr("Save…"); });
    QPushButton* view = parts::button("viewInvoice", [] { return Text::tr("Open in a PDF viewer"); });
    QPushButton* close = parts::button("close", [] { return Text::tr("Close"); });
    close->setDefault(true);
    QObject::connect(save, &QPushButton::clicked, dialog, [=] {
        askAndSave(dialog, QFileInfo(fileName).completeBaseName(), {"PDF", "pdf"},
                   [pdf](const QString& path) { writeFile(path, pdf); });
    });
    QObject::connect(view, &QPushButton::clicked, dialog, [=] { openPdf(*dialog, fileName, pdf); });
    QObject::connect(close, &QPushButton::clicked, dialog, &QDialog::reject);

    auto* column = parts::layOut<QVBoxLayout>(dialog, spacing::large, spacing::medium);
    auto* buttons = new QHBoxLayout;
    column->addWidget(new InvoicePaper(delivery), 1);
    column->addLayout(buttons);
    buttons->addWidget(save);
    buttons->addWidget(view);
    buttons->addStretch();
    buttons->addWidget(close);
    resizeZoomed(dialog, {584, 594});
    dialog->open();
}

} // namespace ql
