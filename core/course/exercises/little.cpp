#include "core/course/exercises/number_table.h"
#include "core/course/lesson_runs.h"

namespace ql {

namespace {

/// Little's law on the student's own run.
class LittleTable final : public NumberTable {
public:
    explicit LittleTable(const ExerciseKeys& keys)
        : NumberTable({.hasVariants = true, .countsActions = true, .needsItsRun = true}) {
        keys.allow({});
    }

    /// The last row's key is what the printed figures give. The run's own mean, which confirms the law, is right too.
    [[nodiscard]] Question ask(const Attempt& attempt) const override {
        const SimulationResult run = attempt.step().runs->resultOf(attempt.scenario());
        const auto orders = static_cast<double>(run.totals.done);
        const double minutes = std::round(toSeconds(run.end) / 6) / 10;
        const double stay = std::round(run.meanStaySeconds * 10) / 10;
        const double rate = minutes > 0 ? std::round(orders / minutes * 10) / 10 : 0;
        const double tolerance = 0.06 + run.meanBacklog * 0.03;
        const auto likely = [=, measured = run.meanBacklog](const Cell::Lookup& own, double) {
            return std::vector{LikelyAnswer{measured, {Verdict::Right}, tolerance},
                               followsOn(own("rate") * stay / 60, tolerance),
                               slip(own("rate") * stay, "seconds", tolerance * 60)};
        };
        const auto planned = [set = attempt.scenario().orders.rateIn(0).perMinute()](const Cell::Lookup&, double) {
            return std::vector{slip(set, "other.planned")};
        };
        const Facts facts{{"orders", {orders}}, {"minutes", {minutes}},          {"stay", {stay}},
                          {"rate", {rate}},     {"product", {rate * stay / 60}}, {"measured", {run.meanBacklog}}};
        const auto row = [&facts](const char* name, Cell cell) {
            return Row{{{Cell::Kind::Text, QString("row.") + name}, std::move(cell)}, facts};
        };
        return Table{{"figure", "value"},
                     {row("orders", figure(orders)), row("minutes", figure(minutes)), row("stay", figure(stay)),
                      row("rate", numberCell("rate", rate, planned, Unit::Plain, 0.5)),
                      row("backlog", numberCell("backlog", rate * stay / 60, likely, Unit::Plain, tolerance))},
                     {"seconds", "other.planned", "other"},
                     true};
    }

private:
    [[nodiscard]] Scenario propose(Scenario scenario, VariantRandom& random) const override {
        scenario.seed = static_cast<std::uint64_t>(random.between(2, 1'000'000'000));
        return scenario;
    }

    /// The law is exact for a run that begins and ends empty, and in which every order is done.
    [[nodiscard]] bool agreesWithItsRun(Scenario scenario) const override {
        const bool mayResend = scenario.hasAction({Command::Kind::Resend});
        const SimulationResult run(scenario, [mayResend](const Model& model) {
            return model.totals().losses() > 0 || (model.totals().dead > 0 && !mayResend);
        });
        return run.isComplete && run.totals.done > 0 && run.totals.done == run.totals.arrived;
    }
};

} // namespace

ExercisePointer readLittle(const ExerciseKeys& keys) {
    return std::make_shared<LittleTable>(keys);
}

} // namespace ql
