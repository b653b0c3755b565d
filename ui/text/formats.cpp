#include "ui/text/formats.h"

#include "ui/text/language.h"
#include "ui/text/text.h"

#include <QTime>

namespace ql {

QString countText(Count count) {
    return currentLocale().toString(static_cast<qlonglong>(count));
}

QString numberText(double value, int decimals) {
    const double unit = std::pow(10.0, decimals);
    return currentLocale().toString(std::round(value * unit) / unit, 'f', QLocale::FloatingPointShortest);
}

QString exactText(double value) {
    constexpr int digitsOfADouble = 15;
    return currentLocale().toString(QString::number(value, 'g', digitsOfADouble).toDouble(), 'f',
                                    QLocale::FloatingPointShortest);
}

QString percentText(double share) {
    return Text::tr("%1%").arg(numberText(share * 100, 0));
}

QString moneyText(Cents cents, const QLocale& locale) {
    // Local menus, not exchange rates. Whole factors keep every invoice's sum exact, and Czech prices in whole crowns.
    const double euros = static_cast<double>(cents) / 100;
    switch (locale.language()) {
    case QLocale::Czech:
        return locale.toCurrencyString(euros * 20, "Kč", 0);
    case QLocale::Chinese:
        return locale.toCurrencyString(euros * 4, "¥", 2);
    default:
        return locale.toCurrencyString(euros, "€", 2);
    }
}

QString durationText(Duration length) {
    const double exact = toSeconds(length);
    const Count seconds = std::llround(exact);
    if (seconds < 300 && (seconds < 120 || seconds % 60 != 0)) {
        return Text::tr("%1 s").arg(numberText(exact, exact < 0.1 ? 3 : 1));
    }
    const auto both = [](const QString& large, Count largeCount, const QString& small, Count smallCount) {
        return large.arg(countText(largeCount)) + (smallCount == 0 ? QString() : u' ' + small.arg(smallCount));
    };
    if (seconds < 3600) {
        return both(Text::tr("%1 min"), seconds / 60, Text::tr("%1 s"), seconds % 60);
    }
    if (seconds < 86'400) {
        return both(Text::tr("%1 h"), seconds / 3600, Text::tr("%1 min"), seconds / 60 % 60);
    }
    return both(Text::tr("%1 d"), seconds / 86'400, Text::tr("%1 h"), seconds / 3600 % 24);
}

QString exactDurationText(Duration length) {
    using namespace std::chrono_literals;
    const Duration largeUnit = length < 24h ? Duration{1min} : Duration{1h};
    const bool isRound = length % (length < 1h ? Duration{1s} : largeUnit) == 0s;
    return isRound ? durationText(length) : Text::tr("%1 s").arg(exactText(toSeconds(length)));
}

QString atLeastIf(bool isLowerBound, const QString& figure) {
    return isLowerBound ? Text::tr("at least %1").arg(figure) : figure;
}

QString clockText(const Scenario& scenario, Duration time, ClockStyle style) {
    const Count seconds = std::chrono::floor<std::chrono::seconds>(scenario.startsAt + time).count();
    const QString clock = QTime(0, 0)
                              .addSecs(static_cast<int>(seconds % 86'400))
                              .toString(style == ClockStyle::Seconds ? u"HH:mm:ss" : u"HH:mm");
    return seconds < 86'400 ? clock : Text::tr("day %1, %2").arg(countText(seconds / 86'400 + 1), clock);
}

QString cardText(const Order& order) {
    return order.isBroken() ? QStringLiteral("?") : QString::number(order.number);
}

} // namespace ql
