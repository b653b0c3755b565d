#include "core/course/puzzles/flaws.h"
#include "core/engine/interleaving.h"

namespace ql {

namespace {

class PoolPlayfield final : public Playfield {
public:
    PoolPlayfield(const Scenario& scenario, Allowance allowance, std::optional<LockedLines> lock)
        : searched_(scenario, allowance, lock), watched_(scenario, allowance, lock), lock_(lock),
          hasCrashes_(allowance.crashes > 0) {}

    [[nodiscard]] std::vector<Move> controls() const override {
        const Scenario& scenario = searched_.model().scenario();
        std::vector<Move> all;
        for (WorkerId id = 1; id <= static_cast<WorkerId>(scenario.workers.count); ++id) {
            all.push_back({Move::Kind::Step, id});
            if (hasCrashes_) {
                all.push_back({Move::Kind::Crash, id});
            }
        }
        if (!scenario.orders.rateIn(0).isZero()) {
            all.push_back({Move::Kind::Arrive});
        }
        if (hasCrashes_ && scenario.queue.acknowledgements) {
            all.push_back({Move::Kind::Timer});
        }
        return all;
    }

    [[nodiscard]] std::vector<Move> moves() const override { return searched_.moves(); }

    void make(const Move& move) override {
        searched_.make(move);
        watched_.make(move);
    }

    [[nodiscard]] std::optional<Fault> fault() const override { return searched_.fault(); }

    [[nodiscard]] SearchResult search(const SearchGoal& goal) const override {
        return searchForFault(searched_, statesInABlink, goal);
    }

    [[nodiscard]] PuzzleFrame frame() const override {
        return {.picture = Snapshot(watched_.machine(), watched_.model().now()), .lock = lock_};
    }

private:
    /// The same position twice, as a journal would make the search slow.
    Interleaving<Model> searched_;
    Interleaving<Run> watched_;
    std::optional<LockedLines> lock_;
    bool hasCrashes_;
};

struct PoolChange {
    const char* name = "";
    void (*edit)(Scenario&) = [](Scenario&) {};
    std::optional<LockedLines> lock = std::nullopt;
};

/// No move looks at the time, which is why a faster or a more patient pool has the same faults.
constexpr auto poolChanges = std::to_array<PoolChange>({
    {"more_taxis", [](Scenario& it) { ++it.workers.count; }},
    {"more_gates", [](Scenario& it) { it.orders.gates = 2; }},
    {"faster", [](Scenario& it) { it.workers.rate = Rate{60 * Rate::scale}; }},
    {"look_again", [](Scenario& it) { it.pool.rank = Rank::FirstAwake; }},
    {"promote_last", [](Scenario& it) { it.pool.safeguards.promotesFirst = false; }},
    {"more_attempts", [](Scenario& it) { it.queue.attempts = 10; }},
    {"quick_restart", [](Scenario& it) { it.workers.restartAfter = std::chrono::seconds{1}; }},
    {"longer_lease", [](Scenario& it) { it.queue.lease *= 2; }},
    {"acknowledge_early", [](Scenario& it) { it.queue.acknowledgements = false; }},
    {.name = "lock_join", .lock = LockedLines{Line::Join, Line::Doze}},
    {.name = "lock_process", .lock = LockedLines{Line::Resume, Line::Process}},
});

bool& switchOf(PoolSafeguard safeguard, Scenario& scenario) {
    Safeguards& pool = scenario.pool.safeguards;
    const std::array switches{&pool.suspendsHandle, &pool.promotesFirst, &pool.joinsAtomically,
                              &scenario.queue.acknowledgements, &scenario.workers.idempotent};
    return *switches[static_cast<std::size_t>(safeguard)];
}

} // namespace

Flaw poolWithout(PoolSafeguard safeguard, std::uint8_t crashes) {
    constexpr std::array faults{Fault::TakenTwice, Fault::Unwatched, Fault::LostWakeUp, Fault::LostOrder,
                                Fault::BilledTwice};
    const auto programWith = [=](bool hasSafeguard, const PoolChange& change) -> PuzzleProgram {
        return [=](Scenario scenario) {
            switchOf(safeguard, scenario) = hasSafeguard;
            change.edit(scenario);
            return std::make_unique<PoolPlayfield>(scenario, Allowance{crashes}, change.lock);
        };
    };
    Flaw flaw{faults[static_cast<std::size_t>(safeguard)],
              programWith(false, {}),
              {{Flaw::safeguard, programWith(true, {})}}};
    for (const PoolChange& change : poolChanges) {
        flaw.cures[change.name] = programWith(false, change);
    }
    return flaw;
}

} // namespace ql
