#include "core/course/exercise_keys.h"

namespace ql {

namespace {

/// The student schedules the threads, with one safeguard off.
class SchedulerPuzzle final : public Exercise {
public:
    explicit SchedulerPuzzle(const ExerciseKeys& keys) : Exercise({ExerciseRules::Check::AfterEachChange}) {
        static constexpr auto safeguards =
            std::to_array<std::string_view>({"suspend", "promote_first", "atomic_join", "acknowledge", "idempotent"});
        keys.allow({"without", "crashes"});
        puzzle_ = {static_cast<Puzzle::Safeguard>(
                       reading::choice(keys.need("without"), ExerciseKeys::path("without"), safeguards)),
                   {static_cast<std::uint8_t>(keys.number("crashes", {ValueKind::Whole, 0, 3}, 0))}};
        keys.requireFewTaxis();
    }

    [[nodiscard]] Question ask(const Attempt& attempt) const override {
        return PuzzleBoard(puzzle_, attempt.scenario(), attempt.answers());
    }

    [[nodiscard]] Assessment assess(const Attempt& attempt) const override {
        const auto& board = std::get<PuzzleBoard>(attempt.question());
        return {board.hasProvokedTheFault() && board.isSafeguardOn() ? AnswerStatus::Solved : AnswerStatus::Open,
                board.hasProvokedTheFault() ? 1 : 0};
    }

    [[nodiscard]] QStringList texts(const Attempt& /*attempt*/) const override {
        return {"safeguard", "found", "solved"};
    }

    [[nodiscard]] std::optional<Problem> check(const Step& step, const JobReport& /*report*/) const override {
        const PuzzleBoard board(puzzle_, step.scenario, {});
        const SearchResult safe = board.searchFromStart(true);
        return board.searchFromStart(false).fault != faultWithout(puzzle_.safeguard) || safe.fault || !safe.isComplete
                   ? std::optional(Problem{Problem::Kind::NoChallenge})
                   : std::nullopt;
    }

private:
    Puzzle puzzle_;
};

} // namespace

ExercisePointer readPuzzle(const ExerciseKeys& keys) {
    return std::make_shared<SchedulerPuzzle>(keys);
}

} // namespace ql
