#pragma once

#include "core/model/limits.h"
#include "core/model/settings.h"

#include <algorithm>
#include <array>

namespace ql {

/// How one kind of command is written in an `[[action]]` table.
struct ActionKey {
    std::string_view name;
    Command::Kind kind;
    Domain domain;

    [[nodiscard]] bool namesLetters() const { return kind == Command::Kind::Resend || kind == Command::Kind::Discard; }
    /// From the number in the file to `Command::value`.
    [[nodiscard]] double scale() const { return domain.kind == ValueKind::Rate ? Rate::scale : 1; }
};

/// Several keys in one table apply in this order.
inline std::span<const ActionKey> actionKeys() {
    using Kind = Command::Kind;
    constexpr Domain worker{ValueKind::Whole, 1, limits::workers};
    constexpr Domain orders{ValueKind::Whole, 1, limits::orders};
    static const auto keys = std::to_array<ActionKey>({
        {"workers", Kind::SetWorkers, domains::workerCount},
        {"workers_per_minute", Kind::SetWorkerRate, domains::workerRate},
        {"remove_worker", Kind::RemoveWorker, worker},
        {"crash_worker", Kind::CrashWorker, worker},
        {"outage", Kind::SetOutage, {ValueKind::Switch, 0, 1}},
        {"orders_per_minute", Kind::SetOrderRate, domains::orderRate},
        {"rush", Kind::StartRush, orders},
        {"orders", Kind::PlaceOrders, {ValueKind::Whole, 1, limits::followedOrders}},
        {"broken_orders", Kind::SendBroken, {ValueKind::Whole, 1, 100'000}},
        {"resend", Kind::Resend, orders},
        {"discard", Kind::Discard, orders},
    });
    return keys;
}

inline const ActionKey& actionKeyOf(Command::Kind kind) {
    return *std::ranges::find(actionKeys(), kind, &ActionKey::kind);
}

} // namespace ql
