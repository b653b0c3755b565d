#include "ui/runs/comparison.h"

namespace ql {

Comparison::Comparison(CurrentRun& run, const Guidance& guidance) : run_(run), guidance_(guidance) {
    connect(&run, &CurrentRun::starting, this, [this] {
        furthestSeen_ = {};
        future_.reset();
    });
    connect(&run, &CurrentRun::sampled, this, [this] {
        noteBranch();
        const Staging& staging = guidance_.staging();
        follow(queued_, staging.showsQueuedVariant && !run_.snapshot()->scenario->queue.enabled, withQueue);
        follow(rival_, staging.stage.isRacing, withDispatcher);
    });
    connect(&guidance, &Guidance::lessonToggled, this, [this] { std::swap(pins_, otherPins_); });
}

void Comparison::pin() {
    if (pins_.size() < mostPins) {
        std::size_t slot = 0;
        while (slot < pins_.size() && pins_[slot].slot == slot) {
            ++slot;
        }
        pins_.insert(pins_.begin() + static_cast<std::ptrdiff_t>(slot), {slot, *run_.summary()});
    }
    run_.refresh();
}

void Comparison::unpin(std::size_t slot) {
    std::erase_if(pins_, [slot](const Pin& pinned) { return pinned.slot == slot; });
    run_.refresh();
}

Duration Comparison::horizon() const {
    if (!run_.snapshot()->hasClock) {
        return std::max<Duration>(run_.summary()->end, std::chrono::seconds{1});
    }
    Duration end = std::max({run_.summary()->end, furthestSeen(), oneMinute});
    if (!run_.can(Ability::Branch)) { // Its future is not known, so its plan has to do.
        const Scenario& plan = *run_.snapshot()->scenario;
        end = plan.minutes ? std::max(oneMinute * *plan.minutes,
                                      std::chrono::floor<std::chrono::seconds>(run_.summary()->end) + Duration{})
                           : std::max(end, oneMinute * std::ssize(plan.orders.schedule));
    }
    end = std::max(end, previous_ ? previous_->end : Duration{});
    for (const Pin& pinned : pins_) {
        end = std::max(end, pinned.run.end);
    }
    for (const auto& [time, backlog] : guidance_.prediction()) {
        end = std::max(end, std::min(time, end * 2));
    }
    return std::chrono::ceil<std::chrono::minutes>(end);
}

void Comparison::noteBranch() {
    const Snapshot& shown = *run_.snapshot();
    const std::pair position(shown.time, shown.steps);
    if (std::exchange(script_, shown.scenario) != shown.scenario && future_) {
        previous_ = future_;
        furthestSeen_ = {};
    }
    furthestSeen_ = std::max(furthestSeen_, position);
    future_ = position < furthestSeen_ && run_.can(Ability::Branch) ? run_.summary() : nullptr;
}

void Comparison::follow(Twin& twin, bool isWanted, Scenario (*vary)(Scenario)) {
    const Snapshot& shown = *run_.snapshot();
    twin.snapshot.reset();
    if (!isWanted || run_.refusalOf(Ability::Play) == Refusal::HasFailed) {
        twin.run.reset();
        return;
    }
    if (!twin.run || !twin.run->follows(shown.scenario)) {
        twin.run.emplace(shown.scenario, vary);
    }
    // A step can stop between an arrival and its pick-up. A rival that did both would seem to have won.
    const bool isAboutToTake = &twin == &rival_ && shown.waiting > 0 && !shown.isHalted &&
                               std::ranges::count(shown.taxis, Role::Leader, &TaxiView::role) > 0;
    twin.snapshot =
        std::make_shared<const Snapshot>(twin.run->snapshotAt(shown.time, shown.isAtStartOfInstant || isAboutToTake));
    if (twin.run->isBusy()) {
        run_.requestFrame();
    }
}

} // namespace ql
