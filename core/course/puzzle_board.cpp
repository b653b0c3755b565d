#include "core/course/puzzle_board.h"

#include <QStringList>

namespace ql {

namespace {

constexpr const char* movesKey = "moves";
constexpr const char* provokedKey = "provoked";
constexpr const char* safeguardKey = "safeguard";
/// One for each kind of move, in their order.
constexpr QStringView moveLetters = u"satcrx";

QString movesText(const std::vector<Move>& moves) {
    QStringList words;
    for (const Move& move : moves) {
        words << moveLetters[static_cast<int>(move.kind)] + QString::number(move.taxi);
    }
    return words.join(u' ');
}

/// Makes the moves for as long as they are possible, which after an edit of the lesson may be none.
template <class Machine>
std::vector<Move> replay(Interleaving<Machine>& state, const QString& text) {
    std::vector<Move> made;
    for (const QString& word : text.split(u' ', Qt::SkipEmptyParts)) {
        const std::vector<Move> possible = state.moves();
        const auto move = std::ranges::find(possible, word, [](const Move& each) { return movesText({each}); });
        if (move == possible.end() || state.fault()) {
            break;
        }
        state.make(*move);
        made.push_back(*move);
    }
    return made;
}

} // namespace

PuzzleBoard::PuzzleBoard(const Puzzle& puzzle, Scenario scenario, const Answers& answers)
    : puzzle_(puzzle), scenario_(std::move(scenario)), isSafeguardOn_(answers.value(safeguardKey) == u"on"),
      state_(scenarioWith(isSafeguardOn_), puzzle.allowance), moves_(replay(state_, answers.value(movesKey))) {
    Interleaving<Model> unsafe(scenarioWith(false), puzzle.allowance);
    replay(unsafe, answers.value(provokedKey));
    hasProvoked_ = unsafe.fault() == faultWithout(puzzle.safeguard);
}

Answers PuzzleBoard::make(const Move& move) const {
    std::vector<Move> moves = moves_;
    moves.push_back(move);
    Interleaving<Run> next = state_;
    next.make(move);
    Answers changed{{movesKey, movesText(moves)}};
    if (next.fault() == faultWithout(puzzle_.safeguard)) {
        changed[provokedKey] = changed[movesKey];
    }
    return changed;
}

Answers PuzzleBoard::undo() const {
    return {{movesKey, movesText({moves_.begin(), moves_.end() - (canUndo() ? 1 : 0)})}};
}

Answers PuzzleBoard::restart(bool isSafeguardOn) {
    return {{movesKey, {}}, {safeguardKey, isSafeguardOn ? "on" : "off"}};
}

Scenario PuzzleBoard::scenarioWith(bool isSafeguardOn) const {
    Scenario scenario = scenario_;
    Safeguards& pool = scenario.pool.safeguards;
    const std::array switches{&pool.suspendsHandle, &pool.promotesFirst, &pool.joinsAtomically,
                              &scenario.queue.acknowledgements, &scenario.workers.idempotent};
    *switches[static_cast<std::size_t>(puzzle_.safeguard)] = isSafeguardOn;
    return scenario;
}

SearchResult PuzzleBoard::search(bool isSafeguardOn, const std::vector<Move>& after) const {
    constexpr Count statesInABlink = 10'000;
    Interleaving<Model> start(scenarioWith(isSafeguardOn), puzzle_.allowance);
    replay(start, movesText(after));
    return searchForFault(start, statesInABlink);
}

Fault faultWithout(Puzzle::Safeguard safeguard) {
    constexpr std::array faults{Fault::TakenTwice, Fault::Unwatched, Fault::LostWakeUp, Fault::LostOrder,
                                Fault::BilledTwice};
    return faults[static_cast<std::size_t>(safeguard)];
}

} // namespace ql
