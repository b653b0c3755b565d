#include "core/course/exercises/number_table.h"

namespace ql {

namespace {

/// How busy each number of workers is at a steady rate of orders.
class UtilisationTable final : public CapacityTable {
public:
    using CapacityTable::CapacityTable;

    [[nodiscard]] Question ask(const Attempt& attempt) const override {
        Table table{.columns = {"workers", "capacity", "utilisation"},
                    .slips = {"one-worker", "subtracted-early", "other", "upside-down"},
                    .hasWorkedRows = true};
        std::ranges::transform(rowsOf(attempt.scenario()), std::back_inserter(table.rows), utilisationRow);
        return table;
    }

    /// It runs the first row that is wrong, or else the first.
    [[nodiscard]] Trial trial(const Attempt& attempt) const override {
        const Row* wrong = firstWrongRow(attempt);
        const Row& row = wrong != nullptr ? *wrong : std::get<Table>(attempt.question()).rows.front();
        return {withWorkers(attempt.setUp(), std::llround(row.cells.front().value))};
    }

private:
    [[nodiscard]] bool agreesWithItsRun(Scenario scenario) const override {
        return !scenario.orders.steadyRate.isZero();
    }

    static Row utilisationRow(const Scenario& scenario) {
        const Count count = scenario.workers.count;
        const double arriving = scenario.orders.steadyRate.perMinute();
        const double percent = formulas::utilisation(scenario) * 100;
        constexpr double wholePercent = 0.99;
        const auto likely = [=](const Cell::Lookup& own, double) {
            return std::vector{
                followsOn(arriving / own(cellId(count, "capacity")) * 100, wholePercent),
                LikelyAnswer{std::min(percent, 100.0), {Verdict::Right}}, // Nobody is busier than all the time.
                slip(1e4 / percent, "upside-down", wholePercent)};
        };
        return capacityRow(scenario,
                           numberCell(cellId(count, "utilisation"), percent, likely, Unit::Percent, wholePercent),
                           {{"utilisation", {percent, Unit::Percent}}});
    }
};

} // namespace

ExercisePointer readUtilisation(const ExerciseKeys& keys) {
    return std::make_shared<UtilisationTable>(keys);
}

} // namespace ql
