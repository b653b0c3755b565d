#include "core/course/formulas.h"

#include <algorithm>
#include <limits>

namespace ql::formulas {

double capacity(const Scenario& scenario) {
    return static_cast<double>(scenario.workers.count) * scenario.workers.rate.perMinute();
}

std::vector<Minute> backlogTable(const Scenario& scenario) {
    std::vector<Minute> rows;
    auto backlog = static_cast<double>(scenario.orders.waiting);
    for (const Rate rate : scenario.orders.schedule) {
        const double there = backlog + rate.perMinute();
        const double done = std::min(there, capacity(scenario));
        rows.push_back({backlog, rate.perMinute(), done, there - done});
        backlog = there - done;
    }
    return rows;
}

double minutesToEmpty(const Scenario& scenario) {
    return static_cast<double>(scenario.orders.waiting) / (capacity(scenario) - scenario.orders.steadyRate.perMinute());
}

double utilisation(const Scenario& scenario) {
    return scenario.orders.steadyRate.perMinute() / capacity(scenario);
}

double meanWaitSeconds(Count workers, double workerRate, double orderRate) {
    const double load = orderRate / workerRate;
    const auto servers = static_cast<double>(workers);
    if (load >= servers) {
        return std::numeric_limits<double>::infinity();
    }
    double blocking = 1; // Erlang B by its recurrence, which needs no factorials.
    for (Count server = 1; server <= workers; ++server) {
        blocking = load * blocking / (static_cast<double>(server) + load * blocking);
    }
    const double chanceOfWaiting = servers * blocking / (servers - load * (1 - blocking));
    return chanceOfWaiting / (servers * workerRate - orderRate) * 60;
}

} // namespace ql::formulas
