#pragma once

#include "core/model/order.h"

#include <QLocale>
#include <QString>

/// Numbers, times and money in the current language.
namespace ql {

QString countText(Count count);
/// With at most so many decimals, and no trailing zeros.
QString numberText(double value, int decimals = 3);
/// With all the digits that somebody can have typed.
QString exactText(double value);
QString percentText(double share);
QString moneyText(Cents cents, const QLocale& locale = {});

/// Such as "45 s", "13 min 20 s" or "4 d".
QString durationText(Duration length);

/// The same where that is exact, and otherwise in seconds.
QString exactDurationText(Duration length);
/// For a wait that is not over yet.
QString atLeastIf(bool isLowerBound, const QString& figure);

enum class ClockStyle : std::uint8_t { Minutes, Seconds };
/// The time of day that a moment of the run has, with its day from the second day on.
QString clockText(const Scenario& scenario, Duration time, ClockStyle style = ClockStyle::Seconds);

/// What an order's card shows. Order numbers take no group separators.
QString cardText(const Order& order);

} // namespace ql
