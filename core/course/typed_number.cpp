#include "core/course/typed_number.h"

#include <QRegularExpression>

namespace ql {

namespace {

QString tidied(QString text) {
    static const QRegularExpression vulgarFraction("([¼-¾⅐-⅞])");
    static const QRegularExpression invisible(R"(\p{Cf})");
    static const QRegularExpression preamble(R"(^(?:.*[=≈]|~|ca\.?|cca\.?|about|asi|大?约)\s*)");
    // Normalising would turn 13⅓ into 131/3.
    text = text.replace(vulgarFraction, " \\1").normalized(QString::NormalizationForm_KC).toLower();
    text.remove(invisible).replace(u'。', u'.').replace(u'⁄', u'/').replace(u'−', u'-').replace(u'–', u'-');
    return text.simplified().remove(preamble);
}

/// A point or a comma before three digits may be a decimal mark or may group thousands.
QList<double> numeralReadings(const QString& numeral) {
    static const QRegularExpression decimal(R"(^\d*[.,]?\d*$)");
    static const QRegularExpression grouped(R"(^([1-9]\d{0,2}([., '])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d*))?$)");
    static const QRegularExpression fraction(R"(^(?:(\d+) )?(\d+) ?/ ?([1-9]\d*)$)");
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
    static const QRegularExpression shape(
        R"(^([-+]?) ?([.,]?\d(?:[\d., '/]*\d)?)[.,]? ?((?:[\p{L}%/][\p{L}%/. ]*)?)$)");
    constexpr qsizetype longerThanAnyNumber = 100;
    if (typed.size() > longerThanAnyNumber) {
        return {};
    }
    const QString text = tidied(typed);
    const bool isTime = unit == Unit::Minutes || unit == Unit::Seconds;
    const double unitSeconds = unit == Unit::Minutes ? 60 : 1;
    if (const auto seconds = isTime ? twoPartTime(text) : std::nullopt) {
        return {*seconds / unitSeconds};
    }

    const auto match = shape.match(text);
    QList<double> readings = match.hasMatch() ? numeralReadings(match.captured(2)) : QList<double>{};
    const double typedSeconds = isTime ? secondsIn(match.captured(3)) : 0;
    for (double& reading : readings) {
        reading =
            (match.captured(1) == u"-" ? -reading : reading) * (typedSeconds > 0 ? typedSeconds / unitSeconds : 1);
    }
    if (unit == Unit::Percent && match.captured(3).isEmpty() && readings.size() == 1 && readings.front() < 10) {
        readings << readings.front() * 100; // A share, such as 0.83.
    }
    return readings;
}

} // namespace ql
