#pragma once

#include "core/model/settings.h"

#include <QWidget>

#include <functional>

namespace ql {

/// The right kind of field for one setting. `store` hears of each change.
QWidget* makeSettingEditor(const Setting& setting, std::optional<double> value,
                           const std::function<void(std::optional<double>)>& store);

} // namespace ql
