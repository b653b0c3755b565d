#pragma once

#include "core/model/languages.h"
#include "core/model/pool_model.h"
#include "core/model/units.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace ql {

/// A message's own identity: 1 for the first order of a run, and so on.
using OrderId = std::uint32_t;
/// What the guest sees on the invoice. It is content, so it may be missing or repeated.
using OrderNumber = std::int64_t;
/// Taxis count from 1.
using WorkerId = std::uint16_t;

enum class Spacing : std::uint8_t { Even, Batch, Random };
enum class Timing : std::uint8_t { Fixed, Random };
enum class Backoff : std::uint8_t { Doubling, Fixed };
enum class PoolKind : std::uint8_t { LeaderFollowers, Dispatcher };
enum class WhenFull : std::uint8_t { Refuse, Wait, DropOldest };

/// Something that a user can do during a run.
struct Command {
    enum class Kind : std::uint8_t {
        SetWorkers,    ///< `value` workers
        SetOrderRate,  ///< `value` thousandths a minute
        SetWorkerRate, ///< `value` thousandths a minute
        RemoveWorker,  ///< worker number `value`
        CrashWorker,   ///< worker number `value`
        PlaceOrders,   ///< `value` orders, as a class places them
        SendBroken,    ///< `value` orders
        StartRush,     ///< `value` extra orders, one a second
        SetOutage,     ///< on if `value` is 1, off if 0
        Resend,        ///< `letters`; a missing number becomes `value`, or with 0 the original one
        Discard,       ///< `letters`
    };

    Kind kind = Kind::SetWorkers;
    std::int64_t value = 0;
    /// Dead letters by id, sorted. Empty means all of them.
    std::vector<OrderId> letters = {};

    bool operator==(const Command&) const = default;
};

struct Action {
    Duration at{};
    Command command;
    /// Where a file has it, or 0. It serves messages only.
    int line = 0;

    bool operator==(const Action& other) const { return at == other.at && command == other.command; }
};

struct Outage {
    Duration at{};
    Duration length{};
    bool operator==(const Outage&) const = default;
};

/// A text by language code. The empty code stands for every language.
using Translations = std::map<std::string, std::string>;

/// Everything that decides a run. docs/scenarios.md describes each setting.
struct Scenario {
    struct Orders {
        /// One rate for each of the first minutes; `steadyRate` holds after them.
        std::vector<Rate> schedule;
        Rate steadyRate;
        Spacing spacing = Spacing::Even;
        Count waiting = 0;
        double broken = 0;
        Count gates = 1;
        /// The share that comes through the first gate. Left out, the gates take turns.
        std::optional<double> firstGate = std::nullopt;

        [[nodiscard]] Rate rateIn(std::size_t minuteIndex) const {
            return minuteIndex < schedule.size() ? schedule[minuteIndex] : steadyRate;
        }
        bool operator==(const Orders&) const = default;
    };

    struct Workers {
        Count count = 1;
        Rate rate{15 * Rate::scale};
        Timing timing = Timing::Fixed;
        double failure = 0;
        double crash = 0;
        Duration restartAfter = std::chrono::seconds{10};
        bool idempotent = true;
        bool operator==(const Workers&) const = default;
    };

    struct Queue {
        bool enabled = true;
        Duration timeout = std::chrono::seconds{10};
        std::optional<Count> capacity;
        WhenFull whenFull = WhenFull::Refuse;
        Count attempts = 3;
        Duration retryAfter = std::chrono::seconds{5};
        Backoff backoff = Backoff::Doubling;
        bool jitter = false;
        bool acknowledgements = true;
        Duration lease = std::chrono::seconds{30};
        double duplicates = 0;
        double reorder = 0;
        std::optional<Duration> retention;
        bool operator==(const Queue&) const = default;
    };

    struct Pool {
        PoolKind kind = PoolKind::LeaderFollowers;
        Rank rank = Rank::FirstInFirstOut;
        /// Only the scheduler puzzles switch these off. No file can.
        Safeguards safeguards;
        bool operator==(const Pool&) const = default;
    };

    Translations title;
    Translations description;
    std::uint64_t seed = 1;
    std::chrono::seconds startsAt = std::chrono::hours{12};
    std::optional<Count> minutes;
    Orders orders;
    Workers workers;
    Queue queue;
    Pool pool;
    /// Both in order of time.
    std::vector<Outage> outages;
    std::vector<Action> actions;

    [[nodiscard]] bool hasAction(std::initializer_list<Command::Kind> kinds) const {
        return std::ranges::any_of(actions, [kinds](const Action& action) {
            return std::ranges::find(kinds, action.command.kind) != kinds.end();
        });
    }

    bool operator==(const Scenario&) const = default;
};

} // namespace ql
