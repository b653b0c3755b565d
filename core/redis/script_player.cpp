#include "core/redis/script_player.h"

#include "core/model/settings.h"

namespace ql::redis {

ScriptPlayer::ScriptPlayer(Scenario scenario, std::function<void(const Command&)> passOn)
    : scenario_(std::move(scenario)), passOn_(std::move(passOn)), producer_(scenario_) {
    Duration end{};
    for (const Outage& outage : scenario_.outages) {
        if (outage.at < end) { // They overlap, so the earlier one does not end.
            scenario_.actions.pop_back();
        }
        end = std::max(end, outage.at + outage.length);
        scenario_.actions.insert(scenario_.actions.end(),
                                 {{outage.at, {Command::Kind::SetOutage, 1}}, {end, {Command::Kind::SetOutage, 0}}});
    }
    std::ranges::stable_sort(scenario_.actions, {}, &Action::at);
}

std::vector<Order> ScriptPlayer::advanceTo(Duration time) {
    constexpr std::size_t mostAtOnce = 500;
    std::vector<Order> orders;
    while (orders.size() < mostAtOnce && nextAt() != never && nextAt() <= time) {
        const Duration at = nextAt();
        if (hasStock()) {
            orders.push_back(makeOrder(scenario_, static_cast<OrderId>(++stocked_), {}));
        } else if (brokenWanted_ > 0) {
            --brokenWanted_;
            orders.push_back(producer_.produceBroken(scenario_, at));
        } else if (at == nextChange()) {
            ++minute_;
            if (const Rate rate = scenario_.orders.rateIn(minute_); rate != scenario_.orders.rateIn(minute_ - 1)) {
                producer_.setRate(scenario_, at, rate);
            }
        } else if (nextAction_ < scenario_.actions.size() && scenario_.actions[nextAction_].at == at) {
            apply(scenario_.actions[nextAction_++].command, at);
        } else {
            orders.push_back(producer_.produce(scenario_, at));
        }
    }
    return orders;
}

void ScriptPlayer::apply(const Command& command, Duration time) {
    if (command.kind == Command::Kind::SetOrderRate) {
        producer_.setRate(scenario_, time, Rate{command.value});
    } else if (command.kind == Command::Kind::StartRush) {
        producer_.startRush(time, command.value);
    } else if (command.kind == Command::Kind::SendBroken) {
        brokenWanted_ += command.value;
    } else {
        passOn_(command);
    }
}

Duration ScriptPlayer::nextAt() const {
    if (hasStock() || brokenWanted_ > 0) {
        return Duration{-1}; // Before anything else, even in a run that has not begun.
    }
    const Duration next =
        std::min({nextChange(), producer_.nextOrderAt(),
                  nextAction_ < scenario_.actions.size() ? scenario_.actions[nextAction_].at : never});
    return scenario_.minutes && next >= oneMinute * *scenario_.minutes ? never : next;
}

Duration ScriptPlayer::nextChange() const {
    return minute_ < scenario_.orders.schedule.size() ? oneMinute * static_cast<Count>(minute_ + 1) : never;
}

std::optional<std::string_view> unsupportedKey(const Scenario& scenario) {
    for (const std::string_view key :
         {"orders.gates", "workers.crash", "workers.idempotent", "queue.enabled", "queue.when_full",
          "queue.retention_s", "queue.duplicates", "queue.reorder", "pool.kind", "pool.rank"}) {
        if (const Setting& setting = *findSetting(key); setting.get(scenario) != setting.get({})) {
            return key;
        }
    }
    return std::nullopt;
}

} // namespace ql::redis
