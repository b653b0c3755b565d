#include "core/course/puzzles/flaws.h"

#include "core/course/exercise_keys.h"
#include "core/course/shuffle.h"

namespace ql {

namespace {

Flaw readFlaw(const ExerciseKeys& keys) {
    // The pool's come first, in the order of their enumerators.
    static constexpr auto safeguards = std::to_array<std::string_view>(
        {"suspend", "promote_first", "atomic_join", "acknowledge", "idempotent", "release_always", "semaphore_first"});
    const auto index = reading::choice(keys.need("without"), ExerciseKeys::path("without"), safeguards);
    if (const auto safeguard = static_cast<PoolSafeguard>(index); safeguard <= PoolSafeguard::Idempotent) {
        return poolWithout(safeguard, static_cast<std::uint8_t>(keys.number("crashes", {ValueKind::Whole, 0, 3}, 0)));
    }
    keys.allow({"without", "moves", "wrong_cures"});
    return safeguards[index] == "release_always" ? leakedPermit() : waitUnderLock();
}

/// The student schedules the threads of a program that lacks one safeguard, and then chooses its cure.
class SchedulerPuzzle final : public Exercise {
public:
    explicit SchedulerPuzzle(const ExerciseKeys& keys) : Exercise({ExerciseRules::Check::AfterEachChange}) {
        keys.allow({"without", "crashes", "moves", "wrong_cures"});
        Flaw flaw = readFlaw(keys);
        QStringList others = flaw.cures.keys();
        others.removeOne(Flaw::safeguard);
        const QStringList cures = QStringList{Flaw::safeguard} + keys.namesAmong("wrong_cures", others);
        std::optional<Count> budget;
        if (keys.has("moves")) {
            budget = static_cast<Count>(keys.number("moves", {ValueKind::Whole, 1, 100}));
        }
        keys.requireFewTaxis();
        puzzle_ = std::make_shared<const Puzzle>(std::move(flaw), cures, budget);
    }

    [[nodiscard]] Question ask(const Attempt& attempt) const override {
        return PuzzleBoard(puzzle_, attempt.scenario(),
                           shuffledOptions(puzzle_->cures, attempt.step().id, attempt.variant()), attempt.answers());
    }

    [[nodiscard]] Assessment assess(const Attempt& attempt) const override {
        const auto& board = std::get<PuzzleBoard>(attempt.question());
        if (board.cure().isEmpty() || board.isCured()) {
            return {board.isCured() ? AnswerStatus::Solved : AnswerStatus::Open, board.earnsItsPoint() ? 1 : 0};
        }
        return {.status = AnswerStatus::Mistaken, .slips = {PuzzleBoard::textOf(board.cure())}};
    }

    [[nodiscard]] QStringList texts(const Attempt& /*attempt*/) const override {
        QStringList names{"found"};
        for (const QString& cure : puzzle_->cures) {
            names << PuzzleBoard::textOf(cure) << PuzzleBoard::explanationOf(cure);
        }
        return names;
    }

    /// The fault must be within the budget, and the safeguard the only cure.
    [[nodiscard]] std::optional<Problem> check(const Step& step, const JobReport& /*report*/) const override {
        const PuzzleBoard board(puzzle_, step.scenario, {}, {});
        const auto isMisjudged = [&](const QString& cure) {
            const SearchResult verdict = puzzle_->verdictOn(cure, step.scenario);
            return !verdict.isComplete || verdict.fault.has_value() == (cure == Flaw::safeguard);
        };
        return board.wayToTheFault().empty() || board.outlook() != PuzzleBoard::Outlook::Open ||
                       std::ranges::any_of(puzzle_->cures, isMisjudged)
                   ? std::optional(Problem{Problem::Kind::NoChallenge})
                   : std::nullopt;
    }

private:
    std::shared_ptr<const Puzzle> puzzle_;
};

} // namespace

ExercisePointer readPuzzle(const ExerciseKeys& keys) {
    return std::make_shared<SchedulerPuzzle>(keys);
}

} // namespace ql
