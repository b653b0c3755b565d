#include "tests/support/suite.h"
#include "ui/text/formats.h"

namespace ql::test {

class PricesTest : public QObject {
    Q_OBJECT

private slots:
    void followTheLanguage() {
        QCOMPARE(moneyText(1090, QLocale("en")), "€10.90");
        QCOMPARE(moneyText(1090, QLocale("de")).simplified(), "10,90 €");
        QCOMPARE(moneyText(1090, QLocale("cs")).simplified(), "218 Kč");
        QCOMPARE(moneyText(1090, QLocale("zh")), "¥43.60");
    }
};

const bool pricesTest = registered<PricesTest>();

} // namespace ql::test

#include "prices_test.moc"
