#pragma once

#include "core/model/order.h"

#include <span>
#include <string_view>

namespace ql {

/// docs/commands.md says what each kind means.
enum class EventKind : std::uint8_t {
    Stock, ///< `value` orders wait at the start
    Arrive,
    Hold,
    Admit,
    Reject,
    Expire,
    Lead, ///< `value` is the taxi that passed the lead on, or 0
    Follow,
    Select, ///< `value` is the handle
    Take,
    Start, ///< `value` is the service time
    Done,
    Fail,   ///< `value` is the delay until the next attempt
    Return, ///< from a retry delay, a lease or the dead letters
    Dead,
    Resend,
    Discard,
    Crash,
    Restart,
    Lose,
    Duplicate,
    Skip,
    BillTwice,
    Overtake,
    HandOver,
    Wake,
    Join,
    Retire,
    Leave,
    OutageStart,
    OutageEnd,
    OrderRate,  ///< `value` thousandths a minute
    WorkerRate, ///< `value` thousandths a minute
    Rush,       ///< `value` extra orders
};
inline constexpr std::size_t eventKindCount = static_cast<std::size_t>(EventKind::Rush) + 1;

enum class Cause : std::uint8_t {
    None,
    MissingNumber,
    ServiceFailed,
    Crashed,
    QueueFull,
    DroppedOldest,
    TimedOut,
    Resent,
    TooLarge,
};

struct Event {
    Duration time{};
    EventKind kind = EventKind::Arrive;
    Cause cause = Cause::None;
    /// 0 if no taxi takes part.
    WorkerId worker = 0;
    Order order = {};
    std::int64_t value = 0;

    bool operator==(const Event&) const = default;
};

class EventSink {
public:
    virtual ~EventSink() = default;
    virtual void record(const Event& event) = 0;
};

/// The names in event logs.
std::span<const std::string_view> eventNames();
std::string_view nameOf(EventKind kind);
std::string_view nameOf(Cause cause);

} // namespace ql
