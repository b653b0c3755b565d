#pragma once

#include "core/model/scenario.h"

/// The arithmetic and the formulas that a student can do on paper.
namespace ql::formulas {

struct Minute {
    double before = 0;
    double arrived = 0;
    double done = 0;
    double backlog = 0;
};

/// What all the workers together manage in a minute.
double capacity(const Scenario& scenario);
/// One row for each entry of the list of rates.
std::vector<Minute> backlogTable(const Scenario& scenario);
/// Not rounded. Infinite or negative if the backlog never shrinks.
double minutesToEmpty(const Scenario& scenario);
/// The share of the capacity that the steady rate of orders uses.
double utilisation(const Scenario& scenario);
/// Erlang C: the mean wait with random arrivals and random service times. Infinite at full load.
double meanWaitSeconds(Count workers, double workerRate, double orderRate);

} // namespace ql::formulas
