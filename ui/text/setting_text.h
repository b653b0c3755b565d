#pragma once

#include "core/engine/sweep.h"

#include <QStringList>

namespace ql {

struct SettingText {
    QString label;
    QString explanation;
    /// One for each choice; for an optional setting, what leaving it out means.
    QStringList choices = {};
};

SettingText settingText(const Setting& setting);
QString sectionText(std::string_view section);

QString metricLabel(Metric metric);
/// With its unit. An empty value reads as "not empty".
QString metricText(Metric metric, std::optional<double> value);
QString metricText(Metric metric, const Totals& totals);
QString meanWaitText(const MinuteRow& minute);

} // namespace ql
