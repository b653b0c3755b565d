#include "core/course/typed_number.h"

#include "core/course/chinese_numerals.h"

#include <QRegularExpression>

#include <cmath>
#include <functional>
#include <optional>

namespace ql {

namespace {

QString tidied(QString text) {
    static const QRegularExpression vulgarFraction("([¼-¾⅐-⅞])");
    static const QRegularExpression invisible(R"(\p{Cf})");
    static const QRegularExpression unanswered(R"(\s*=\s*\??$)");
    static const QRegularExpression preamble(R"(^(?:.*(?:[=≈]|等于)|~|ca\.?|cca\.?|about|asi|大?约|一?共)\s*)");
    static const QRegularExpression times(R"([×✕·⋅∙∗]|乘以?|x(?= ?[\d(]))");
    static const QRegularExpression dividedBy(R"([⁄∕÷]|除以)");
    static const QRegularExpression minus(R"([−–—‐负]|减去?)");
    static const QRegularExpression plus("加上?");
    // Normalising would turn 13⅓ into 131/3.
    text = text.replace(vulgarFraction, " \\1").normalized(QString::NormalizationForm_KC).toLower();
    text = text.remove(invisible)
               .replace(u'。', u'.')
               .replace(u'∶', u':')
               .simplified()
               .remove(unanswered)
               .remove(preamble);
    text = withChineseNumeralsInDigits(text);
    return text.replace(times, "*").replace(dividedBy, "/").replace(minus, "-").replace(plus, "+").simplified();
}

/// A point or a comma before three digits may be a decimal mark or may group thousands.
QList<double> numeralReadings(const QString& numeral) {
    static const QRegularExpression decimal(R"(^\d*[.,]?\d*$)");
    static const QRegularExpression grouped(R"(^([1-9]\d{0,2}([., '])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d*))?$)");
    static const QRegularExpression fraction(R"(^(\d+) (\d{1,2}) ?/ ?([1-9]\d*)$)");
    QList<double> readings;
    if (decimal.match(numeral).hasMatch()) {
        readings << QString(numeral).replace(u',', u'.').toDouble();
    }
    if (const auto match = grouped.match(numeral); match.hasMatch()) {
        readings << (match.captured(1).remove(match.captured(2)) + u'.' + match.captured(3) + u'0').toDouble();
    }
    if (const auto match = fraction.match(numeral); match.hasMatch()) {
        readings << match.captured(1).toDouble() + match.captured(2).toDouble() / match.captured(3).toDouble();
    }
    return readings;
}

/// Sums, products and brackets. Each part has every value that its numerals allow, and none if it makes no sense.
class Arithmetic {
public:
    static QList<double> valuesOf(const QString& text) {
        Arithmetic reader(text);
        const QList<double> values = reader.sum();
        return reader.rest_.trimmed().isEmpty() ? values : QList<double>{};
    }

private:
    explicit Arithmetic(QString text) : rest_(std::move(text)) {}

    bool takes(QStringView signs) {
        rest_ = rest_.trimmed();
        const bool isThere = !rest_.isEmpty() && signs.contains(rest_.front());
        rest_.remove(0, isThere ? 1 : 0);
        return isThere;
    }

    static QList<double> combined(const QList<double>& left, const QList<double>& right, auto operation) {
        constexpr qsizetype mostValues = 16;
        QList<double> values;
        for (const double first : left) {
            for (const double second : right) {
                const double value = operation(first, second);
                if (std::isfinite(value) && !values.contains(value) && values.size() < mostValues) {
                    values << value;
                }
            }
        }
        return values;
    }

    // NOLINTBEGIN(misc-no-recursion): brackets nest, but no deeper than an answer is long.
    QList<double> sum() {
        for (QList<double> values = product();;) {
            if (takes(u"+")) {
                values = combined(values, product(), std::plus());
            } else if (takes(u"-")) {
                values = combined(values, product(), std::minus());
            } else {
                return values;
            }
        }
    }

    QList<double> product() {
        for (QList<double> values = factor();;) {
            if (takes(u"*")) {
                values = combined(values, factor(), std::multiplies());
            } else if (takes(u"/:")) {
                values = combined(values, factor(), std::divides());
            } else {
                return values;
            }
        }
    }

    QList<double> factor() {
        static const QRegularExpression numeral(R"(^\d+ \d{1,2} ?/ ?\d+|^[.,]?\d(?:[\d., ']*\d)?[.,]?)");
        const double sign = !takes(u"+") && takes(u"-") ? -1 : 1;
        if (takes(u"(")) {
            const QList<double> inner = sum();
            return takes(u")") ? combined({sign}, inner, std::multiplies()) : QList<double>{};
        }
        QString typed = numeral.match(rest_).captured();
        rest_.remove(0, typed.size());
        typed.chop(typed.endsWith(u'.') || typed.endsWith(u',') ? 1 : 0);
        return typed.isEmpty() ? QList<double>{} : combined({sign}, numeralReadings(typed), std::multiplies());
    }
    // NOLINTEND(misc-no-recursion)

    QString rest_;
};

/// 0 if the word names no unit of time.
double secondsIn(const QString& word) {
    static const QRegularExpression seconds(R"(^(s|se[ck]\p{L}*|秒钟?)\.?$)");
    static const QRegularExpression minutes(R"(^(m|min\p{L}*|分钟?)\.?$)");
    static const QRegularExpression hours(R"(^(h|hrs?|hours?|std|stunden?|hod\p{L}*|个?小时)\.?$)");
    if (seconds.match(word).hasMatch()) {
        return 1;
    }
    if (minutes.match(word).hasMatch()) {
        return 60;
    }
    return hours.match(word).hasMatch() ? 3600 : 0;
}

/// "13:20" and "13 min 20 s", in seconds.
std::optional<double> twoPartTime(const QString& text) {
    static const QRegularExpression clock(R"(^(\d+) ?: ?([0-5]\d) ?[\p{L}.]*$)");
    static const QRegularExpression spelt(R"(^(\d+) ?([\p{L}.]+) ?(\d+) ?([\p{L}.]+)$)");
    if (const auto match = clock.match(text); match.hasMatch()) {
        return match.captured(1).toDouble() * 60 + match.captured(2).toDouble();
    }
    const auto match = spelt.match(text);
    const double large = secondsIn(match.captured(2));
    const double small = secondsIn(match.captured(4));
    return large > small && small > 0
               ? std::optional(match.captured(1).toDouble() * large + match.captured(3).toDouble() * small)
               : std::nullopt;
}

} // namespace

QList<double> readingsOf(const QString& typed, Unit unit) {
    static const QRegularExpression valueAndUnit(R"(^(.*[\d)][.,]?) ?((?:[\p{L}%/][\p{L}%/. ]*)?)$)");
    constexpr qsizetype longerThanAnyNumber = 100;
    if (typed.size() > longerThanAnyNumber) {
        return {};
    }
    // Nearly every answer is a few digits, and marking a class reads hundreds of thousands.
    if (const int whole = typed.toInt(); unit != Unit::Percent && whole >= 0 && typed == QString::number(whole)) {
        return {static_cast<double>(whole)};
    }
    const QString text = tidied(typed);
    const bool isTime = unit == Unit::Minutes || unit == Unit::Seconds;
    const double unitSeconds = unit == Unit::Minutes ? 60 : 1;
    const auto match = valueAndUnit.match(text);
    const double typedSeconds = isTime ? secondsIn(match.captured(2)) : 0;
    QList<double> readings;
    for (const double value : Arithmetic::valuesOf(match.captured(1))) {
        readings << value * (typedSeconds > 0 ? typedSeconds / unitSeconds : 1);
        if (unit == Unit::Percent && match.captured(2).isEmpty() && value < 10) {
            readings << value * 100; // A share, such as 0.83.
        }
    }
    if (const auto seconds = isTime ? twoPartTime(text) : std::nullopt) {
        // Beyond two digits of minutes, the colon is as likely a division.
        readings = text.indexOf(u':') > 2 ? readings : QList<double>{};
        readings.prepend(*seconds / unitSeconds);
    }
    return readings;
}

} // namespace ql
