#pragma once

#include "core/engine/run.h"

namespace ql {

struct TaxiView {
    WorkerId id = 0;
    Duty duty = Duty::OnDuty;
    Role role = Role::Follower;
    /// 0 for the leader, then 1, 2, … along the followers.
    int rank = 0;
    std::optional<Order> order;
    Outcome outcome = Outcome::Success;
    Duration serviceTime{};
    /// Of the attempt in hand, from 0 to 1.
    double progress = 0;
    /// The share of its time on duty that it has spent on orders.
    double utilisation = 0;
    Count invoices = 0;
};

/// Everything that the window draws, at one moment. Its size does not grow with the backlog.
struct Snapshot {
    /// The most orders that it lists from the front of any line.
    static constexpr Count frontLength = 32;

    Snapshot(const Run& run, Duration clock);

    std::shared_ptr<const Scenario> scenario;
    Duration time;
    Count steps;
    /// Nothing that follows the close of a minute has happened yet at `time`.
    bool isAtStartOfInstant;
    bool isOver;
    bool isOutOfTime;
    bool isHalted;

    Totals totals;
    ChunkedList<MinuteRow> minutes;
    Count closedMinutes;
    Journal journal;

    Rate orderRate;
    Count rushLeft;
    Count held;
    Count waiting;
    std::vector<Order> queueFront;
    Count delayed;
    std::vector<Delayed> delayedFront;
    ChunkedList<DeadLetter> deadLetters;

    Rate workerRate;
    Count workers;
    /// In order of their numbers, those that are leaving included.
    std::vector<TaxiView> taxis;

    [[nodiscard]] const TaxiView* taxi(WorkerId id) const;
    [[nodiscard]] Count inTaxis() const;
};

} // namespace ql
