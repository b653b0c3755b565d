#include "core/course/exercises/number_table.h"
#include "core/model/limits.h"

#include <limits>

namespace ql {

namespace {

/// Done and backlog for each entry of the list of rates.
class BacklogTable final : public NumberTable {
public:
    explicit BacklogTable(const ExerciseKeys& keys) { keys.allow({}); }

    [[nodiscard]] Question ask(const Attempt& attempt) const override {
        Table table{.columns = {"minute", "new", "done", "backlog"},
                    .slips = {"forgot-backlog", "did-not-subtract", "more-than-there-was", "queue-is-faster",
                              runningTotal, "one-worker", "other"},
                    .hasWorkedRows = true,
                    .curves = {{{{0, static_cast<double>(attempt.scenario().orders.waiting)}}}}};
        double doneSoFar = 0;
        for (const formulas::Minute& minute : formulas::backlogTable(attempt.scenario())) {
            doneSoFar += minute.done;
            table.rows.push_back(backlogRow(attempt.scenario(), table.rows.size() + 1, minute, doneSoFar));
            table.curves.front().points.append({static_cast<double>(table.rows.size()), minute.backlog});
        }
        return table;
    }

    /// The run stops at the first minute that differs from the student's table.
    [[nodiscard]] Trial trial(const Attempt& attempt) const override {
        Trial run;
        for (const Row& row : std::get<Table>(attempt.question()).rows) {
            run.end = scaled(oneMinute, row.cells.front().value);
            if (const auto backlog = typedValue(row.cells.back(), attempt.answers()); backlog && *backlog >= 0) {
                run.prediction.emplace_back(*run.end, std::min(*backlog, double{limits::orders}));
            }
        }
        if (const Row* wrong = firstWrongRow(attempt)) {
            run.end = scaled(oneMinute, wrong->cells.front().value);
            run.contradiction = wrong->facts;
        }
        return run;
    }

    [[nodiscard]] std::optional<Problem> check(const Step& step, const JobReport& report) const override {
        return step.scenario.orders.schedule.size() > mostTableRows
                   ? Problem{Problem::Kind::TooManyRows, {}, std::to_string(mostTableRows)}
                   : NumberTable::check(step, report);
    }

private:
    /// A lesson with no text for it says that the queue does no work.
    static constexpr const char* runningTotal = "queue-is-faster.running-total";

    /// Where the backlog grows, shrinks or runs out.
    [[nodiscard]] std::vector<bool> difficultyOf(const Scenario& scenario) const override {
        std::vector<bool> traits;
        for (const auto& [before, arrived, done, backlog] : formulas::backlogTable(scenario)) {
            traits.insert(traits.end(),
                          {backlog > before, before > backlog, backlog > 0, formulas::capacity(scenario) > done});
        }
        return traits;
    }

    [[nodiscard]] bool agreesWithItsRun(Scenario scenario) const override {
        const std::vector<formulas::Minute> key = formulas::backlogTable(scenario);
        if (key.empty() || std::ssize(key) > scenario.minutes.value_or(std::ssize(key))) {
            return false;
        }
        scenario.minutes = std::ssize(key);
        const ChunkedList<MinuteRow> run = tableOfRun(scenario);
        std::size_t row = 0;
        return !run.empty() && std::ranges::all_of(key, [&](const formulas::Minute& minute) {
            const MinuteRow& real = run[row++];
            return static_cast<double>(real.done) == minute.done && static_cast<double>(real.backlog) == minute.backlog;
        });
    }

    /// A slip that is not one number but a kind of number.
    static LikelyAnswer slipIf(bool applies, double typed, const char* name) {
        return slip(applies ? typed : std::numeric_limits<double>::quiet_NaN(), name);
    }

    static Row backlogRow(const Scenario& scenario, std::size_t number, const formulas::Minute& minute,
                          double doneSoFar) {
        const double capacity = formulas::capacity(scenario);
        const double each = scenario.workers.rate.perMinute();
        const auto ownBefore = [number, minute](const Cell::Lookup& own) {
            return number == 1 ? minute.before : own(cellId(number - 1, "backlog"));
        };

        const auto doneAnswers = [=](const Cell::Lookup& own, double typed) {
            const double there = ownBefore(own) + minute.arrived;
            return std::vector{followsOn(std::clamp(there, 0.0, capacity)),
                               slip(doneSoFar, runningTotal),
                               slipIf(typed > capacity, typed, "queue-is-faster"),
                               slipIf(typed > there, typed, "more-than-there-was"),
                               slip(minute.arrived, "forgot-backlog"),
                               slip(each, "one-worker")};
        };
        const auto backlogAnswers = [=](const Cell::Lookup& own, double typed) {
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
                 numberCell(cellId(number, "done"), minute.done, doneAnswers),
                 numberCell(cellId(number, "backlog"), minute.backlog, backlogAnswers)},
                {{"minute", {static_cast<double>(number)}},
                 {"before", {minute.before}},
                 {"new", {minute.arrived}},
                 {"done", {minute.done}},
                 {"backlog", {minute.backlog}}}};
    }
};

} // namespace

ExercisePointer readBacklog(const ExerciseKeys& keys) {
    return std::make_shared<BacklogTable>(keys);
}

} // namespace ql
