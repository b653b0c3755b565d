#pragma once

#include "core/course/exercises/table_exercise.h"
#include "core/course/table_play.h"
#include "core/course/variant_random.h"

#include <set>

namespace ql {

/// The tables in which each row is something that happens, and which the stage plays. They vary only if their lesson
/// says so, since its texts may tell the rows.
class PlayedTable : public TableExercise {
public:
    explicit PlayedTable(const ExerciseKeys& keys);

    /// Only the seed differs, and so carries the variant to whatever has nothing but the scenario.
    [[nodiscard]] Scenario vary(const Scenario& scenario, Variant variant, const JobReport& report) const override;
    [[nodiscard]] Variant answeredVariant(Variant stored, const Answers& answers) const override;
    [[nodiscard]] Assessment assess(const Attempt& attempt) const override;

    /// No orders and no taxis.
    static Snapshot emptyStage(const Journal& journal = {});
    /// Behind those that were added before it, whatever its number.
    static TaxiView& lineUp(Snapshot& picture, WorkerId id, Waiting waiting);
    static TaxiView& sendOff(Snapshot& picture, WorkerId id);

protected:
    static constexpr int mostProposals = 2000;

    static Variant variantIn(const Scenario& scenario, const Step& step) {
        return static_cast<Variant>(scenario.seed - step.scenario.seed);
    }
    /// A variant may begin with work under way, which gives many more of them.
    static bool variesItsStart(const ExerciseKeys& keys) {
        return keys.number("vary_start", {ValueKind::Switch, 0, 1}, 0) > 0;
    }
    /// Rows count from 1.
    static QString cellId(const Attempt& attempt, std::size_t row, const QString& column);
    /// A row's first cell, such as "3) LPOP".
    static Cell numbered(std::size_t row, const QString& code);
    /// A variant has the same as the lesson's own table, and so makes the same points.
    static std::set<RowNews::Kind> kindsIn(const auto& moments) {
        std::set<RowNews::Kind> kinds;
        for (const auto& moment : moments) {
            kinds.insert(moment.news.kind);
        }
        return kinds;
    }
};

} // namespace ql
