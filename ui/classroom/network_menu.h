#pragma once

#include "ui/classroom/addresses.h"

#include <functional>

class QMenu;

namespace ql {

/// Adds this computer's addresses to choose from, if it has more than one.
void addNetworkChoices(QMenu& menu, const OwnAddress& current, const std::function<void(const OwnAddress&)>& choose);

} // namespace ql
