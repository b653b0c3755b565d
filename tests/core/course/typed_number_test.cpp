#include "core/course/typed_number.h"
#include "core/course/variant_code.h"
#include "tests/support/suite.h"

namespace ql::test {

class TypedNumberTest : public QObject {
    Q_OBJECT

    static void expect(const QStringList& texts, Unit unit, const QList<double>& wanted) {
        for (const QString& text : texts) {
            const QList<double> readings = readingsOf(text, unit);
            const bool isSame =
                std::ranges::equal(readings, wanted, [](double a, double b) { return std::abs(a - b) < 1e-9; });
            QVERIFY2(isSame, qPrintable(text + " reads as " + QString::number(readings.value(0, -999))));
        }
    }

private slots:
    void readsNumbersAsPeopleTypeThem() {
        expect({"25",     " 25 ",   "25.0",    "25,0",     "２５",         "25 min",
                "25min",  "25.",    "+25",     "=25",      "40 - 15 = 25", "25 Bestellungen",
                "25个",   "25/min", "25 Stk.", "25\u200B", "ca. 25",       "约25",
                "２５。", "025"},
               Unit::Plain, {25});
        expect({"13,3", "13.3", "13。3", "１３．３", "１３，３", "≈13,3 Minuten"}, Unit::Minutes, {13.3});
        expect({"1 500", "1\u00A0500", "1\u202F500", "1'500", "1.500,0", "1,500.00"}, Unit::Plain, {1500});
        expect({"-5", "−5", "– 5"}, Unit::Plain, {-5});
        expect({",5", "0,500"}, Unit::Plain, {0.5});
        expect({"1.000.000", "1,000,000"}, Unit::Plain, {1e6});
    }

    void keepsBothReadingsOfAnAmbiguousNumber() {
        expect({"1.500", "1,500"}, Unit::Plain, {1.5, 1500});
        expect({"13.333", "13,333"}, Unit::Minutes, {13.333, 13333});
        expect({"0,83"}, Unit::Percent, {0.83, 83});
        expect({"83 %", "83%", "８３％"}, Unit::Percent, {83});
    }

    void readsTimesInACellOfMinutes() {
        expect({"13:20", "１３：２０", "13:20 min", "13 min 20 s", "13分20秒", "800 s", "13 1/3", "13⅓", "40/3"},
               Unit::Minutes, {40.0 / 3});
        expect({"1 h", "60 分钟", "1 Std."}, Unit::Minutes, {60});
    }

    void worksOutArithmetic() {
        expect({"2*15", "2×15", "2 x 15", "2·15", "２＊１５", "450:15", "450 ÷ 15", "450/15", "45 − 15", "5 + 40 - 15",
                "2*15=", "(40 + 20) : 2", "10 + 2 * 10", "7,5*4", "2 × 15 Bestellungen", "60 - 20 - 10", "二乘十五",
                "60除以2"},
               Unit::Plain, {30});
        expect({"1.500 - 1"}, Unit::Plain, {0.5, 1499});
        expect({"600:15"}, Unit::Minutes, {600.25, 40});
        expect({"600/15 min", "4800/2 s"}, Unit::Minutes, {40});
        expect({"48/60"}, Unit::Percent, {0.8, 80});
        expect({"1,111"}, Unit::Percent, {1.111, 111.1, 1111});
    }

    void readsChineseNumerals() {
        const QList<std::pair<QString, double>> numerals{
            {"零", 0},        {"〇", 0},          {"一个", 1},          {"两个", 2},          {"十", 10},
            {"十四分钟", 14}, {"二十五", 25},     {"二十五个订单", 25}, {"二五", 25},         {"一百零五", 105},
            {"一百五", 150},  {"一百一十", 110},  {"两千五百", 2500},   {"一千零二十", 1020}, {"一万二", 12000},
            {"3千", 3000},    {"十三点三", 13.3}, {"负五", -5},         {"大约三十", 30},     {"三分之一", 1.0 / 3}};
        for (const auto& [text, value] : numerals) {
            expect({text}, Unit::Plain, {value});
        }
        expect({"十三分二十秒", "十三又三分之一", "八百秒"}, Unit::Minutes, {40.0 / 3});
        expect({"半小时", "三十分钟"}, Unit::Minutes, {30});
        expect({"十三分半"}, Unit::Minutes, {13.5});
        expect({"一个半小时"}, Unit::Minutes, {90});
        expect({"百分之八十三"}, Unit::Percent, {83});
    }

    void neverReadsTextAsZero() {
        expect({"",     " ",    "many", "min",  ".",      "-",        "2 5", "1,2,3", "2*",  "(2",  "2**3",
                "一些", "一点", "万一", "十百", "不知道", "25 or 30", "nan", "inf",   "1e3", "1/0", QString(500, '9')},
               Unit::Plain, {});
    }

    void aVariantCodeSurvivesCopyingByHand() {
        for (Variant variant = 0; variant < variantCount; variant += 997) {
            QCOMPARE(
                parseVariantCode(variantCode(variant).toLower().replace('0', 'O').replace('1', 'l').insert(2, " -")),
                variant);
        }
    }

    void aVariantCodeCatchesEveryTypoAndSwap() {
        const QString code = variantCode(123'456);
        for (qsizetype place = 0; place < code.size(); ++place) {
            for (const QChar other : QStringView(u"0123456789ABCDEFGHJKMNPQRSTVWXYZU?")) {
                QVERIFY(other == code[place] || !parseVariantCode(QString(code).replace(place, 1, other)));
            }
            QString swapped = code;
            std::swap(swapped[place], swapped[(place + 1) % code.size()]);
            QVERIFY(swapped == code || !parseVariantCode(swapped));
        }
        QVERIFY(!parseVariantCode("") && !parseVariantCode(code + '0'));
    }
};

const bool typedNumberTest = registered<TypedNumberTest>();

} // namespace ql::test

#include "typed_number_test.moc"
