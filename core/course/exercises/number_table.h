#pragma once

#include "core/course/exercises/table_exercise.h"
#include "core/course/formulas.h"
#include "core/course/simulation_result.h"
#include "core/course/variant_random.h"

namespace ql {

/// The tables whose key is worked out on paper from the step's scenario, and whose numbers vary.
class NumberTable : public TableExercise {
public:
    explicit NumberTable(ExerciseRules own = {.hasVariants = true}) : TableExercise(own) {}

    [[nodiscard]] bool isWorkedOnPaper() const override { return true; }
    [[nodiscard]] Scenario vary(const Scenario& scenario, Variant variant, const JobReport& report) const override;
    [[nodiscard]] std::optional<Problem> check(const Step& step, const JobReport& report) const override;

protected:
    /// A variant is the first proposal that has the same difficulty and agrees with its run.
    [[nodiscard]] virtual Scenario propose(Scenario scenario, VariantRandom& random) const {
        return withOtherRates(std::move(scenario), random, 2);
    }
    [[nodiscard]] virtual std::vector<bool> difficultyOf(const Scenario& /*scenario*/) const { return {}; }
    [[nodiscard]] virtual bool agreesWithItsRun(Scenario scenario) const = 0;

    /// The steady rate of orders becomes a multiple of `unit`.
    static Scenario withOtherRates(Scenario scenario, VariantRandom& random, Count unit);
    /// Empty if the run is too large.
    static ChunkedList<MinuteRow> tableOfRun(const Scenario& scenario);
    /// The first row that a run will contradict, or null.
    static const Row* firstWrongRow(const Attempt& attempt);

    static QString cellId(auto row, const char* column) { return QString("%1.%2").arg(row).arg(QLatin1String(column)); }
    static Cell figure(double value) { return {Cell::Kind::Figure, {}, value}; }
    static LikelyAnswer followsOn(double value, double tolerance = 0) {
        return {value, {Verdict::FollowsOn}, tolerance};
    }
};

/// Those with a row for each number of workers, which asks for their capacity first.
class CapacityTable : public NumberTable {
public:
    explicit CapacityTable(const ExerciseKeys& keys);

protected:
    /// Which rows are overloaded.
    [[nodiscard]] std::vector<bool> difficultyOf(const Scenario& scenario) const override;
    [[nodiscard]] std::vector<Scenario> rowsOf(const Scenario& scenario) const;
    static Row capacityRow(const Scenario& scenario, Cell last, Facts facts);

private:
    std::vector<Count> workers_;
};

} // namespace ql
