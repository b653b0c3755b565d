#include "tests/ui/driver/app_driver.h"

#include <QDesktopServices>
#include <QUrl>

#include <span>

namespace ql::test {

/// An invoice is seen without a PDF viewer, and reaches one on request.
class InvoiceDialogTest : public QObject {
    Q_OBJECT

public slots:
    void viewPdf(const QUrl& url) { viewed_ = url.toLocalFile(); }

private:
    static QWidget& openLatest(AppDriver& app) {
        app.playToTheEnd();
        app.clickOnStage(app.stage().stageLayout().invoices);
        return app.find("invoicePaper");
    }

    QString viewed_;

private slots:
    void init() {
        viewed_.clear();
        QDesktopServices::setUrlHandler("file", this, "viewPdf");
    }

    void cleanup() { QDesktopServices::unsetUrlHandler("file"); }

    void showsAndSavesTheSameInvoiceInEachLanguage() {
        AppDriver app("orders.waiting = 2");
        app.playToTheEnd();
        for (const auto& [language, heading] : {std::pair{"en", "Order 7002"},
                                                {"de", "Bestellung 7002"},
                                                {"cs", "Objednávka 7002"},
                                                {"zh", "订单 7002"}}) {
            app.choose("language", language);
            app.clickOnStage(app.stage().stageLayout().invoices);
            const QString shown = app.find("invoicePaper").accessibleDescription();
            QVERIFY2(shown.startsWith(heading), qPrintable(shown));
            app.click("saveInvoice");
            const QString saved = textOfPdf(app.answerFileDialog(language + QString(".pdf"))).simplified().remove(u' ');
            for (const QString& cell : QString(shown).replace(u'\n', u';').simplified().remove(u' ').split(u';')) {
                QVERIFY2(saved.contains(cell), qPrintable(cell + " is not in " + saved));
            }
            QVERIFY(app.text("toast").contains(language + QString(".pdf")));
            app.click("close", "invoiceDialog");
        }
        QVERIFY(viewed_.isEmpty());
    }

    void isDarkInkOnWhitePaperInEitherTheme() {
        QList<QImage> pictures;
        for (const char* theme : {"darkTheme", "lightTheme"}) {
            AppDriver app("orders.waiting = 1");
            app.choose("view", theme);
            QWidget& paper = openLatest(app);
            QRect middle(0, 0, 440, 440);
            middle.moveCenter(paper.rect().center());
            pictures << paper.grab(middle).toImage().convertToFormat(QImage::Format_Grayscale8);
        }
        QCOMPARE(pictures[0], pictures[1]);
        const std::span pixels(pictures[0].constBits(), static_cast<std::size_t>(pictures[0].sizeInBytes()));
        QVERIFY(std::ranges::count(pixels, 255) > std::ssize(pixels) * 3 / 4);
        QVERIFY(std::ranges::count_if(pixels, [](uchar grey) { return grey < 100; }) > 1000);
    }

    void handsThePdfToAViewerOnRequest() {
        AppDriver app("orders.waiting = 2");
        openLatest(app);
        app.click("viewInvoice");
        QVERIFY(viewed_.endsWith("invoice-7002.pdf"));
        QVERIFY2(textOfPdf(viewed_).contains("Order 7002"), qPrintable(textOfPdf(viewed_)));
        QCOMPARE(app.text("toast"), "If no viewer opens, save the PDF instead.");
    }
};

const bool invoiceDialogTest = registered<InvoiceDialogTest>();

} // namespace ql::test

#include "invoice_dialog_test.moc"
