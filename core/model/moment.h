#pragma once

#include "core/model/statistics.h"

namespace ql {

/// What every part of the model needs during one step: the rules, the time, and a way to report.
struct Moment {
    const Scenario& scenario;
    Duration now;
    Statistics& statistics;
    EventSink* sink;

    template <EventKind kind>
    void report(WorkerId worker, const Order& order = {}, Cause cause = Cause::None, std::int64_t value = 0) const {
        statistics.count<kind>({now, kind, cause, worker, order, value});
        if (sink != nullptr) {
            sink->record({now, kind, cause, worker, order, value});
        }
    }

    template <EventKind kind>
    void reportValue(std::int64_t value, WorkerId worker = 0) const {
        report<kind>(worker, {}, Cause::None, value);
    }

    /// A change of the set-up, which no statistic counts.
    void announce(EventKind kind, std::int64_t value) const {
        if (sink != nullptr) {
            sink->record({.time = now, .kind = kind, .value = value});
        }
    }
};

} // namespace ql
