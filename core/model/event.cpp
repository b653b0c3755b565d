#include "core/model/event.h"

#include <array>

namespace ql {

std::span<const std::string_view> eventNames() {
    static constexpr auto names = std::to_array<std::string_view>(
        {"stock",  "arrive",       "hold",       "admit",      "reject",      "expire", "lead",
         "follow", "select",       "take",       "start",      "done",        "fail",   "return",
         "dead",   "resend",       "discard",    "crash",      "restart",     "lose",   "duplicate",
         "skip",   "bill_twice",   "overtake",   "hand_over",  "wake",        "join",   "retire",
         "leave",  "outage_start", "outage_end", "order_rate", "worker_rate", "rush"});
    static_assert(names.size() == eventKindCount);
    return names;
}

std::string_view nameOf(EventKind kind) {
    return eventNames()[static_cast<std::size_t>(kind)];
}

std::string_view nameOf(Cause cause) {
    static constexpr auto names =
        std::to_array<std::string_view>({"", "missing_number", "service_failed", "crashed", "queue_full",
                                         "dropped_oldest", "timed_out", "resent", "too_large"});
    return names[static_cast<std::size_t>(cause)];
}

} // namespace ql
