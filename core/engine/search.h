#pragma once

#include "core/model/scenario.h"

#include <deque>
#include <limits>
#include <string>
#include <unordered_set>

namespace ql {

/// One choice of the scheduler, or of fate.
struct Move {
    enum class Kind : std::uint8_t {
        Step,     ///< `taxi` makes one transition
        Arrive,   ///< the app sends its next order
        Timer,    ///< a retry delay or a lease ends
        Crash,    ///< of `taxi`
        Remove,   ///< `taxi`
        Shutdown, ///< every taxi is told to leave
    };
    Kind kind = Kind::Step;
    WorkerId taxi = 0;
    bool operator==(const Move&) const = default;
};

enum class Fault : std::uint8_t {
    TwoLeaders,
    TakenTwice,
    /// An order waits and a follower sleeps, while the thread that has the lead is processing.
    Unwatched,
    /// A follower sleeps, and nobody has the lead.
    LostWakeUp,
    LostOrder,
    BilledTwice,
    Deadlock,
    PopsNothing,
};

struct SearchGoal {
    /// Any, if none is given. Another fault ends the way on which it lies.
    std::optional<Fault> fault = std::nullopt;
    Count mostMoves = std::numeric_limits<Count>::max();
};

struct SearchResult {
    Count states = 0;
    /// False if it gave up at its limit of states.
    bool isComplete = true;
    std::optional<Fault> fault = std::nullopt;
    /// The fewest moves that lead to it.
    std::vector<Move> way = {};
};

/// Two with the same key must have the same future.
template <class State>
concept Searchable = std::copyable<State> && requires(State state, Move move) {
    { state.moves() } -> std::same_as<std::vector<Move>>;
    state.make(move);
    { state.fault() } -> std::same_as<std::optional<Fault>>;
    { state.key() } -> std::same_as<std::string>;
};

/// Tries every order of moves, breadth first, until it finds a fault.
template <Searchable State>
SearchResult searchForFault(const State& start, Count mostStates, const SearchGoal& goal = {}) {
    struct Arrival {
        std::size_t from = 0;
        Move move;
        Count depth = 0;
    };
    std::vector<Arrival> arrivals(1);
    std::unordered_set<std::string> seen{start.key()};
    std::deque<State> open{start};

    for (std::size_t index = 0; !open.empty(); ++index, open.pop_front()) {
        const State& state = open.front();
        SearchResult result{std::ssize(arrivals), true, state.fault()};
        if (result.fault && (!goal.fault || result.fault == goal.fault)) {
            for (std::size_t at = index; at != 0; at = arrivals[at].from) {
                result.way.insert(result.way.begin(), arrivals[at].move);
            }
            return result;
        }
        if (result.states > mostStates) {
            return {result.states, false};
        }
        const Count depth = arrivals[index].depth;
        if (result.fault || depth >= goal.mostMoves) {
            continue;
        }
        for (const Move& move : state.moves()) {
            State next = state;
            next.make(move);
            if (seen.insert(next.key()).second) {
                arrivals.push_back({index, move, depth + 1});
                open.push_back(std::move(next));
            }
        }
    }
    return {std::ssize(arrivals)};
}

} // namespace ql
