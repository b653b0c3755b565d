#pragma once

#include "core/model/problem.h"

namespace ql {

class Model;

/// Settings that are each in range, but contradict each other or together pass a limit.
std::optional<Problem> findConflict(const Scenario& scenario);

/// Those that wait at the start included. With random spacing, on average.
double expectedOrders(const Scenario& scenario);
bool ordersNeverStop(const Scenario& scenario);

/// Why a run would never end, or not within the limits. The window can show such a run, since
/// its user can step in; `run` and `sweep` cannot.
std::optional<Problem> findEndlessness(const Scenario& scenario);

/// Why a run that has hit a limit was cut short. `key` is the setting to blame if it was too long.
Problem brokenLimit(const Model& model, std::string_view key);

} // namespace ql
