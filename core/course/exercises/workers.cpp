#include "core/course/exercises/number_table.h"
#include "core/model/limits.h"

namespace ql {

namespace {

/// The minutes that each number of workers needs to clear a backlog.
class WorkersTable final : public CapacityTable {
public:
    using CapacityTable::CapacityTable;

    [[nodiscard]] Question ask(const Attempt& attempt) const override {
        Table table{.columns = {"workers", "capacity", "minutes"},
                    .slips = {"one-worker", "subtracted-early", "other", "rounded-down", "forgot-new"},
                    .hasWorkedRows = true};
        for (const Scenario& row : rowsOf(attempt.scenario())) {
            table.rows.push_back(workersRow(row));
            table.curves.append({{{0, static_cast<double>(row.orders.waiting)}, {formulas::minutesToEmpty(row), 0}},
                                 row.workers.count});
        }
        return table;
    }

    /// It runs the first row that is wrong, or else the last.
    [[nodiscard]] Trial trial(const Attempt& attempt) const override {
        const Row* wrong = firstWrongRow(attempt);
        const std::vector<Cell>& cells =
            (wrong != nullptr ? *wrong : std::get<Table>(attempt.question()).rows.back()).cells;
        Scenario scenario = withWorkers(attempt.setUp(), std::llround(cells.front().value));
        scenario.minutes = std::llround(cells.back().value);
        Trial run{scenario};
        if (const auto minutes = typedValue(cells.back(), attempt.answers())) {
            run.prediction.emplace_back(scaled(oneMinute, std::clamp(*minutes, 0.0, double{limits::minutes})), 0);
        }
        return run;
    }

private:
    [[nodiscard]] Scenario propose(Scenario scenario, VariantRandom& random) const override {
        return withOtherRates(std::move(scenario), random, 1);
    }

    /// Also whether some rows need rounding, and some do not.
    [[nodiscard]] std::vector<bool> difficultyOf(const Scenario& scenario) const override {
        const auto isWhole = [](const Scenario& row) { return std::fmod(formulas::minutesToEmpty(row), 1) == 0; };
        const std::vector<Scenario> rows = rowsOf(scenario);
        std::vector<bool> traits = CapacityTable::difficultyOf(scenario);
        traits.insert(traits.end(), {std::ranges::any_of(rows, isWhole), std::ranges::all_of(rows, isWhole)});
        return traits;
    }

    [[nodiscard]] bool agreesWithItsRun(Scenario scenario) const override {
        return std::ranges::all_of(rowsOf(scenario), emptiesAsOnPaper);
    }

    static bool emptiesAsOnPaper(Scenario scenario) {
        const double minutes = std::ceil(formulas::minutesToEmpty(scenario));
        if (!(minutes >= 1) || minutes > static_cast<double>(scenario.minutes.value_or(10'000))) {
            return false;
        }
        scenario.minutes = std::llround(minutes);
        const ChunkedList<MinuteRow> run = tableOfRun(scenario);
        const std::size_t rows = run.size();
        return rows > 0 && run[rows - 1].backlog == 0 && (rows == 1 || run[rows - 2].backlog > 0);
    }

    static Row workersRow(const Scenario& scenario) {
        const Count count = scenario.workers.count;
        const auto waiting = static_cast<double>(scenario.orders.waiting);
        const double arriving = scenario.orders.steadyRate.perMinute();
        const double capacity = formulas::capacity(scenario);
        const double exact = formulas::minutesToEmpty(scenario);
        const auto likely = [=](const Cell::Lookup& own, double) {
            constexpr double oneDecimal = 0.1;
            const double ownExact = waiting / (own(cellId(count, "capacity")) - arriving);
            return std::vector{slip(std::floor(exact), "rounded-down"),
                               LikelyAnswer{exact, {Verdict::RightSoFar}, oneDecimal},
                               followsOn(std::ceil(ownExact)),
                               followsOn(ownExact, oneDecimal),
                               slip(std::ceil(waiting / capacity), "forgot-new"),
                               slip(waiting / capacity, "forgot-new", oneDecimal)};
        };
        return capacityRow(scenario, numberCell(cellId(count, "minutes"), std::ceil(exact), likely, Unit::Minutes),
                           {{"net", {capacity - arriving}}, {"exact", {exact}}, {"minutes", {std::ceil(exact)}}});
    }
};

} // namespace

ExercisePointer readWorkers(const ExerciseKeys& keys) {
    return std::make_shared<WorkersTable>(keys);
}

} // namespace ql
