#pragma once

#include "core/run/run.h"

#include <string>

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

/// How often the moves of fate may happen.
struct Allowance {
    std::uint8_t crashes = 0;
    std::uint8_t removals = 0;
    std::uint8_t shutdowns = 0;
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
};

/// The real model with its clock taken away: whatever can happen may happen next. The orders are
/// those that wait at the start and those of the first minute, 16 at most.
/// `Machine` is `Model`, or `Run` where somebody is to watch.
template <class Machine>
class Interleaving {
public:
    static constexpr Count mostOrders = 16;

    /// It begins with the taxis about to join the pool.
    Interleaving(const Scenario& scenario, Allowance allowance);

    [[nodiscard]] std::vector<Move> moves() const;
    /// It must be one of `moves()`.
    void make(const Move& move);
    [[nodiscard]] std::optional<Fault> fault() const;

    /// Equal for two states only if the same things can happen in both.
    [[nodiscard]] std::string key() const;
    [[nodiscard]] const Machine& machine() const { return machine_; }
    [[nodiscard]] const Model& model() const;

private:
    [[nodiscard]] std::optional<Fault> orderFault() const;
    void step(Phase phase, WorkerId actor);
    void interrupt(const Command& command);

    Machine machine_;
    Allowance allowance_;
    /// How often each order has been billed, by id.
    std::array<std::uint8_t, mostOrders + 1> bills_{};
};

struct SearchResult {
    Count states = 0;
    /// False if it gave up at its limit.
    bool isComplete = true;
    std::optional<Fault> fault = std::nullopt;
    /// The fewest moves that lead to it.
    std::vector<Move> way = {};
};

/// Tries every order of moves, breadth first, until it finds a fault.
SearchResult searchForFault(const Interleaving<Model>& start, Count mostStates);

} // namespace ql
