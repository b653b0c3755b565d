#include "core/course/chinese_numerals.h"

#include <QRegularExpression>

#include <optional>

namespace ql {

namespace {

/// The digits of a numeral that is read out one by one, as after the point.
QString digitsOf(QString numeral) {
    constexpr QStringView digits = u"零一二三四五六七八九";
    for (QChar& letter : numeral) {
        letter = digits.contains(letter) ? QChar(u'0' + static_cast<int>(digits.indexOf(letter))) : letter;
    }
    return numeral;
}

/// Such as 1百05, with its digits in ASCII already. Empty if the powers are out of order.
std::optional<qint64> valueOfGroup(const QString& numeral) {
    static const QRegularExpression powers(R"(^(?:(\d)千)?0?(?:(\d)百)?0?(?:(\d?)十)?0?(\d{0,9})$)");
    const auto match = powers.match(numeral);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const qint64 tens = match.hasCaptured(3) ? std::max(1, match.captured(3).toInt()) : 0;
    return match.captured(1).toLongLong() * 1000 + match.captured(2).toLongLong() * 100 + tens * 10 +
           match.captured(4).toLongLong();
}

std::optional<qint64> valueOfPowers(QString numeral) {
    static const QRegularExpression shortened(R"([百千万][1-9]$)");
    if (numeral.contains(shortened)) { // 一百五 is 150.
        numeral += QStringView(u"十百千")[QStringView(u"百千万").indexOf(numeral[numeral.size() - 2])];
    }
    const qsizetype myriad = numeral.indexOf(u'万');
    const auto high = valueOfGroup(numeral.left(std::max<qsizetype>(myriad, 0)));
    const auto low = valueOfGroup(numeral.mid(myriad + 1));
    return myriad != 0 && high && low ? std::optional(*high * 10'000 + *low) : std::nullopt;
}

} // namespace

QString withChineseNumeralsInDigits(QString text) {
    // After it comes no other character, or a measure word, a unit or an operator.
    static const QRegularExpression numeral(
        R"(([零一二三四五六七八九十百千万]+|(?<![\d.,])\d+[百千万])(?:点([零一二三四五六七八九]+))?)"
        R"((?=$|\P{Han}|[个個单單条條份张張位名人次辆輛台件笔项秒分小订消线工许客加减乘除又等半]))");
    static const QRegularExpression percent(R"(百分之(.+))");
    static const QRegularExpression fraction(R"(又?(\d+)分之(\d+))");
    static const QRegularExpression half(R"(^半|(?<=\d)个?半(?=分|小时|$)|(?<=\d)(分)半$)");
    text.replace(u'〇', u'零').replace(u'两', u'二').replace(u'兩', u'二').replace(u'萬', u'万').replace(u'點', u'点');
    text.replace(percent, "\\1%");
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : numeral.globalMatch(text)) {
        if (const auto whole = valueOfPowers(digitsOf(match.captured(1)))) {
            result += text.mid(copied, match.capturedStart() - copied) + QString::number(*whole) +
                      (match.hasCaptured(2) ? u'.' + digitsOf(match.captured(2)) : QString());
            copied = match.capturedEnd();
        }
    }
    return result.append(text.mid(copied)).replace(fraction, " \\2/\\1").replace(half, ".5\\1");
}

} // namespace ql
