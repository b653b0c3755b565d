#pragma once

#include "core/model/producer.h"

#include <functional>

namespace ql::redis {

/// A scenario's orders, outages and actions as time goes by, for a queue that is not the model's.
class ScriptPlayer {
public:
    /// `passOn` gets each command that is not about the orders. An outage comes as two.
    ScriptPlayer(Scenario scenario, std::function<void(const Command&)> passOn);

    /// The orders that have come by `time`, but no more than a few hundred at once.
    std::vector<Order> advanceTo(Duration time);
    void apply(const Command& command, Duration time);

    /// `never` once there is nothing more.
    [[nodiscard]] Duration nextAt() const;
    [[nodiscard]] const Producer& producer() const { return producer_; }
    [[nodiscard]] bool hasStock() const { return stocked_ < scenario_.orders.waiting; }

private:
    [[nodiscard]] Duration nextChange() const;

    Scenario scenario_;
    std::function<void(const Command&)> passOn_;
    Producer producer_;
    Count stocked_ = 0;
    Count brokenWanted_ = 0;
    std::size_t minute_ = 0;
    std::size_t nextAction_ = 0;
};

/// The first key of a scenario that a queue on Redis does not have.
std::optional<std::string_view> unsupportedKey(const Scenario& scenario);

} // namespace ql::redis
