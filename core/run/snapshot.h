#pragma once

#include "core/run/run.h"

namespace ql {

/// How a free taxi waits. All but the first belong to a queue on a server, or to a student's program.
enum class Waiting : std::uint8_t { InPool, Polling, Blocked, ForPermit, ForLock, Asleep, Awake, Outside };

struct TaxiView {
    WorkerId id = 0;
    Duty duty = Duty::OnDuty;
    Role role = Role::Follower;
    Line line = Line::Sleep;
    /// 0 for the leader, then 1, 2, … for the followers in the order of their promotion. A taxi that
    /// is taking an order comes before these, and one that is joining after them.
    int rank = 0;
    std::optional<Order> order;
    Outcome outcome = Outcome::Success;
    Duration serviceTime{};
    /// Of the attempt in hand, from 0 to 1.
    double progress = 0;
    /// The share of its time on duty that it has spent on orders.
    double utilisation = 0;
    Count invoices = 0;
    /// As a rule this is the leader. Without the safeguard, one that is processing may still hold it.
    bool holdsLead = false;
    bool owesAcknowledgement = false;
    Waiting waiting = Waiting::InPool;
    /// Of the other process or computer that it belongs to.
    std::string name = {};

    /// Between two of the three states: it is done with processing, and neither leads nor follows yet.
    [[nodiscard]] bool isJoining() const { return line == Line::Join || line == Line::Doze; }
};

enum class HandleState : std::uint8_t { Idle, Ready, Suspended };

struct GateView {
    Count waiting = 0;
    std::vector<Order> front = {};
};

/// Where an order waits. The front of its gate is 0.
struct Position {
    OrderId order = 0;
    Count ahead = 0;
};

/// Everything that the window draws, at one moment. Its size does not grow with the backlog.
struct Snapshot {
    /// The most orders that it lists from the front of any line.
    static constexpr Count frontLength = 32;

    Snapshot(const Run& run, Duration clock);
    /// With no queue and no taxis yet. `oldestArrival` is as for `Statistics::totals`.
    Snapshot(std::shared_ptr<const Scenario> rules, Duration clock, const Script& script, const Statistics& statistics,
             Duration oldestArrival, Journal past);

    void showQueue(const Broker& broker);
    /// In order of their numbers. `now` is on the work clock.
    void addTaxi(WorkerId id, const Taxi& added, Line line, Duration now);
    /// `followers` are in the order in which they went to sleep.
    void rankTaxis(std::vector<ThreadId> followers);

    std::shared_ptr<const Scenario> scenario;
    Duration time;
    Count steps = 0;
    /// Nothing that follows the close of a minute has happened yet at `time`.
    bool isAtStartOfInstant = false;
    bool isOver = false;
    bool isOutOfTime;
    bool isHalted = false;
    /// Without one, a scheduler chooses each step, so rates and waits mean nothing.
    bool hasClock = true;

    Totals totals;
    ChunkedList<MinuteRow> minutes;
    Count closedMinutes;
    Journal journal;

    Rate orderRate;
    Count rushLeft;
    Count held = 0;
    Count waiting = 0;
    std::vector<GateView> gates;
    /// The gates', and last the retry timer's.
    std::vector<HandleState> handles;
    /// Of the orders that are followed, unless they are very far back.
    std::vector<Position> positions;
    Count handedOver = 0;
    Count delayed = 0;
    std::vector<Delayed> delayedFront;
    ChunkedList<DeadLetter> deadLetters;

    /// Of a semaphore: how many are taken, of how many.
    std::optional<std::pair<Count, Count>> permits;

    Rate workerRate;
    Count workers = 0;
    /// In order of their numbers, those that are leaving included.
    std::vector<TaxiView> taxis;

    [[nodiscard]] const TaxiView* taxi(WorkerId id) const;
    [[nodiscard]] Count inTaxis() const;
    /// With every taxi either at the rank or well on its way, wherever its work really stands.
    [[nodiscard]] Snapshot withoutMotion() const;
};

} // namespace ql
