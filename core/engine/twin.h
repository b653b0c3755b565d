#pragma once

#include "core/engine/player.h"

namespace ql {

/// The same lunch with a queue, to show beside a run that has none. It follows that run's clock.
class Twin {
public:
    explicit Twin(std::shared_ptr<const Scenario> original)
        : original_(std::move(original)), timeline_(withQueue(*original_)), run_(timeline_.frontier()) {}

    [[nodiscard]] bool follows(const std::shared_ptr<const Scenario>& scenario) const { return scenario == original_; }

    [[nodiscard]] Snapshot snapshotAt(Duration time, bool isAtStartOfInstant = true) {
        scoutTo(time);
        const Duration settled = isAtStartOfInstant ? time : time + Duration{1};
        if (run_.isAtOrBefore(settled) && time - run_.model().now() < oneMinute) {
            run_.advanceTo(settled);
        } else {
            run_ = timeline_.at(settled);
        }
        return {run_, time};
    }

    /// The whole run, as far as a scout goes.
    [[nodiscard]] RunSummary outlook() {
        scoutTo(never);
        return RunSummary({timeline_.frontier(), timeline_.frontier().model().now()});
    }

private:
    void scoutTo(Duration time) {
        while (timeline_.frontier().model().now() < time && timeline_.scout(4096, run_)) {
        }
    }

    static Scenario withQueue(Scenario scenario) {
        scenario.queue.enabled = true;
        if (scenario.queue.capacity) {
            scenario.queue.capacity = std::max(*scenario.queue.capacity, scenario.orders.waiting);
        }
        return scenario;
    }

    std::shared_ptr<const Scenario> original_;
    Timeline timeline_;
    Run run_;
};

} // namespace ql
