#pragma once

#include "core/engine/search.h"
#include "core/run/run.h"

namespace ql {

/// How often the moves of fate may happen.
struct Allowance {
    std::uint8_t crashes = 0;
    std::uint8_t removals = 0;
    std::uint8_t shutdowns = 0;
};

/// One more lock, which a taxi takes as it runs `first`, and holds for as long as its next line is `last`.
struct LockedLines {
    Line first = Line::Outside;
    Line last = Line::Outside;
};

/// The real model with its clock taken away: whatever can happen may happen next. The orders are
/// those that wait at the start and those of the first minute, 16 at most.
/// `Machine` is `Model`, or `Run` where somebody is to watch.
template <class Machine>
class Interleaving {
public:
    static constexpr Count mostOrders = 16;

    /// It begins with the taxis about to join the pool.
    Interleaving(const Scenario& scenario, Allowance allowance, std::optional<LockedLines> lock = std::nullopt);

    [[nodiscard]] std::vector<Move> moves() const;
    /// It must be one of `moves()`.
    void make(const Move& move);
    [[nodiscard]] std::optional<Fault> fault() const;

    /// Equal for two states only if the same things can happen in both.
    [[nodiscard]] std::string key() const;
    [[nodiscard]] const Machine& machine() const { return machine_; }
    [[nodiscard]] const Model& model() const;

private:
    [[nodiscard]] bool isLockedOut(WorkerId id) const;
    [[nodiscard]] std::optional<Fault> orderFault() const;
    void step(Phase phase, WorkerId actor);
    void interrupt(const Command& command);

    Machine machine_;
    Allowance allowance_;
    std::optional<LockedLines> lock_;
    /// How often each order has been billed, by id.
    std::array<std::uint8_t, mostOrders + 1> bills_{};
};

extern template SearchResult searchForFault(const Interleaving<Model>&, Count, const SearchGoal&);

} // namespace ql
