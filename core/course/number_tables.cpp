#include "core/course/lesson_runs.h"
#include "core/course/paper.h"
#include "core/course/table.h"

#include <limits>

namespace ql {

namespace {

QString cellId(auto row, const char* column) {
    return QString("%1.%2").arg(row).arg(QLatin1String(column));
}

Guess slip(double value, const char* name, double tolerance = 0) {
    return {value, {Verdict::Wrong, name}, tolerance};
}

/// A slip that is not one number but a kind of number.
Guess slipIf(bool applies, double typed, const char* name) {
    return slip(applies ? typed : std::numeric_limits<double>::quiet_NaN(), name);
}

Guess followsOn(double value, double tolerance = 0) {
    return {value, {Verdict::FollowsOn}, tolerance};
}

Cell figure(double value, Unit unit = Unit::Plain) {
    return {Cell::Kind::Figure, {}, value, unit};
}

Cell asked(const QString& id, double key, decltype(Cell::guesses) guesses, Unit unit = Unit::Plain,
           double tolerance = 0) {
    return {Cell::Kind::Number, id, key, unit, tolerance, {}, {}, std::move(guesses)};
}

Row backlogRow(const Scenario& scenario, std::size_t number, const paper::Minute& minute) {
    const double capacity = paper::capacity(scenario);
    const double each = scenario.workers.rate.perMinute();
    const auto ownBefore = [number, minute](const Cell::Lookup& own) {
        return number == 1 ? minute.before : own(cellId(number - 1, "backlog"));
    };

    const auto doneGuesses = [=](const Cell::Lookup& own, double typed) {
        const double there = ownBefore(own) + minute.arrived;
        return std::vector{followsOn(std::clamp(there, 0.0, capacity)),
                           slipIf(typed > capacity, typed, "queue-is-faster"),
                           slipIf(typed > there, typed, "more-than-there-was"), slip(minute.arrived, "forgot-backlog"),
                           slip(each, "one-worker")};
    };
    const auto backlogGuesses = [=](const Cell::Lookup& own, double typed) {
        const double before = ownBefore(own);
        const double done = own(cellId(number, "done"));
        const double left = before + minute.arrived - done;
        return std::vector{left < 0 ? slip(left, "more-than-there-was") : followsOn(left),
                           slipIf(typed == 0 && before == 0, typed, "queue-is-faster"),
                           slip(minute.arrived - done, "forgot-backlog"),
                           slip(std::max(0.0, minute.arrived - done), "forgot-backlog"),
                           slip(before + minute.arrived, "did-not-subtract"),
                           slip(minute.before + minute.arrived, "did-not-subtract"),
                           slipIf(typed < 0, typed, "more-than-there-was")};
    };
    return {{figure(static_cast<double>(number)), figure(minute.arrived),
             asked(cellId(number, "done"), minute.done, doneGuesses),
             asked(cellId(number, "backlog"), minute.backlog, backlogGuesses)},
            {{"minute", {static_cast<double>(number)}},
             {"before", {minute.before}},
             {"new", {minute.arrived}},
             {"done", {minute.done}},
             {"backlog", {minute.backlog}}}};
}

Table backlogTable(const Scenario& scenario) {
    Table table{
        {"minute", "new", "done", "backlog"},
        {},
        {"forgot-backlog", "did-not-subtract", "more-than-there-was", "queue-is-faster", "one-worker", "other"}};
    for (const paper::Minute& minute : paper::backlogTable(scenario)) {
        table.rows.push_back(backlogRow(scenario, table.rows.size() + 1, minute));
    }
    return table;
}

Cell capacityCell(const Scenario& scenario) {
    const double capacity = paper::capacity(scenario);
    return asked(cellId(scenario.workers.count, "capacity"), capacity,
                 [capacity, each = scenario.workers.rate.perMinute(),
                  arriving = scenario.orders.steadyRate.perMinute()](const Cell::Lookup&, double) {
                     return std::vector{slip(each, "one-worker"), slip(capacity - arriving, "subtracted-early")};
                 });
}

Row workersRow(const Scenario& scenario) {
    const Count count = scenario.workers.count;
    const auto waiting = static_cast<double>(scenario.orders.waiting);
    const double arriving = scenario.orders.steadyRate.perMinute();
    const double capacity = paper::capacity(scenario);
    const double exact = paper::minutesToEmpty(scenario);
    const auto guesses = [=](const Cell::Lookup& own, double) {
        constexpr double oneDecimal = 0.1;
        const double ownExact = waiting / (own(cellId(count, "capacity")) - arriving);
        return std::vector{slip(std::floor(exact), "rounded-down"),
                           Guess{exact, {Verdict::RightSoFar}, oneDecimal},
                           followsOn(std::ceil(ownExact)),
                           followsOn(ownExact, oneDecimal),
                           slip(std::ceil(waiting / capacity), "forgot-new"),
                           slip(waiting / capacity, "forgot-new", oneDecimal)};
    };
    return {{figure(static_cast<double>(count)), capacityCell(scenario),
             asked(cellId(count, "minutes"), std::ceil(exact), guesses, Unit::Minutes)},
            {{"count", {static_cast<double>(count)}},
             {"capacity", {capacity}},
             {"net", {capacity - arriving}},
             {"exact", {exact}},
             {"minutes", {std::ceil(exact)}}}};
}

Row utilisationRow(const Scenario& scenario) {
    const Count count = scenario.workers.count;
    const double arriving = scenario.orders.steadyRate.perMinute();
    const double percent = paper::utilisation(scenario) * 100;
    constexpr double wholePercent = 0.99;
    const auto guesses = [=](const Cell::Lookup& own, double) {
        return std::vector{followsOn(arriving / own(cellId(count, "capacity")) * 100, wholePercent),
                           Guess{std::min(percent, 100.0), {Verdict::Right}}, // Nobody is busier than all the time.
                           slip(1e4 / percent, "upside-down", wholePercent)};
    };
    return {{figure(static_cast<double>(count)), capacityCell(scenario),
             asked(cellId(count, "utilisation"), percent, guesses, Unit::Percent, wholePercent)},
            {{"count", {static_cast<double>(count)}},
             {"capacity", {paper::capacity(scenario)}},
             {"utilisation", {percent, Unit::Percent}}}};
}

/// The last row's key is what the printed figures give. The run's own mean, which confirms the law, is right too.
Table littleTable(const Rehearsal& run) {
    const auto orders = static_cast<double>(run.totals.done);
    const double minutes = std::round(toSeconds(run.end) / 6) / 10;
    const double stay = std::round(run.meanStaySeconds * 10) / 10;
    const double rate = minutes > 0 ? std::round(orders / minutes * 10) / 10 : 0;
    const double tolerance = 0.06 + run.meanBacklog * 0.03;
    const auto guesses = [=, measured = run.meanBacklog](const Cell::Lookup& own, double) {
        return std::vector{Guess{measured, {Verdict::Right}, tolerance}, followsOn(own("rate") * stay / 60, tolerance),
                           slip(own("rate") * stay, "seconds", tolerance * 60)};
    };
    const Facts facts{{"orders", {orders}}, {"minutes", {minutes}},          {"stay", {stay}},
                      {"rate", {rate}},     {"product", {rate * stay / 60}}, {"measured", {run.meanBacklog}}};
    const auto row = [&facts](const char* name, Cell cell) {
        return Row{{{Cell::Kind::Text, QString("row.") + name}, std::move(cell)}, facts};
    };
    return {{"figure", "value"},
            {row("orders", figure(orders)), row("minutes", figure(minutes)), row("stay", figure(stay)),
             row("rate", asked("rate", rate, {}, Unit::Plain, 0.5)),
             row("backlog", asked("backlog", rate * stay / 60, guesses, Unit::Plain, tolerance))},
            {"seconds", "other"}};
}

} // namespace

Table makeTable(const NumberTable& numbers, const Scenario& scenario, LessonRuns& runs) {
    if (numbers.kind == NumberTable::Kind::Backlog) {
        return backlogTable(scenario);
    }
    if (numbers.kind == NumberTable::Kind::Little) {
        return littleTable(runs.rehearsal(scenario));
    }
    const bool isWorkers = numbers.kind == NumberTable::Kind::Workers;
    Table table{{"workers", "capacity", isWorkers ? "minutes" : "utilisation"},
                {},
                {"one-worker", "subtracted-early", "other"}};
    table.slips << (isWorkers ? QStringList{"rounded-down", "forgot-new"} : QStringList{"upside-down"});
    for (const Count count : numbers.workers) {
        table.rows.push_back((isWorkers ? workersRow : utilisationRow)(withWorkers(scenario, count)));
    }
    return table;
}

} // namespace ql
