#include "ui/stage/choreography.h"

#include "core/model/attempt_policy.h"
#include "ui/stage/activity.h"
#include "ui/stage/airport.h"

#include <algorithm>

namespace ql {

namespace {

// Each place that a card can have gets its own number, so that a change starts a flight.
constexpr int firstRetryPlace = 100;
constexpr int firstHandOverPlace = 150;
constexpr int deliveredPlace = 200;
constexpr int exitPlace = 300;
constexpr int firstTaxiPlace = 1000;

constexpr std::size_t mostCards = 64;
/// On their way to no place of their own. More would only cover each other, and each has to be drawn.
constexpr std::ptrdiff_t mostPassingCards = 16;

const TaxiSprite* spriteOf(const Scene& scene, WorkerId id) {
    const auto found = std::ranges::find(scene.taxis, id, [](const TaxiSprite& sprite) { return sprite.taxi.id; });
    return found == scene.taxis.end() ? nullptr : &*found;
}

QPointF farEnd(const StageLayout& layout, const Scenario& scenario, const Order& order) {
    return layout.queueSlot(layout.queueSlots - 1, gateOf(scenario, order.id));
}

QPointF originAfter(const Event& event, const StageLayout& layout, const Scenario& scenario) {
    switch (event.kind) {
    case EventKind::Arrive:
    case EventKind::Admit:
        return layout.entrance(gateOf(scenario, event.order.id));
    case EventKind::Return:
        return layout.hasRetryLane() ? layout.retries.center() : layout.leaseSpot(0);
    case EventKind::Resend:
        return layout.deadLetters;
    case EventKind::Duplicate:
        return layout.invoices;
    default:
        return layout.queueSlot(0);
    }
}

std::optional<QPointF> exitAfter(const Event& event, const StageLayout& layout, const Scenario& scenario) {
    switch (event.kind) {
    case EventKind::Arrive:
    case EventKind::Admit:
    case EventKind::Return:
    case EventKind::Duplicate:
        return farEnd(layout, scenario, event.order); // Into the stack, if the queue is too long to show it.
    case EventKind::HandOver:
        return layout.annex.center();
    case EventKind::Hold:
        return layout.phone;
    case EventKind::Done:
    case EventKind::Skip:
    case EventKind::BillTwice:
        return layout.invoices;
    case EventKind::Fail:
    case EventKind::Crash:
    case EventKind::Resend:
        return layout.options.showsFailures ? std::optional(layout.retries.center()) : std::nullopt;
    case EventKind::Dead:
        return layout.deadLetters;
    case EventKind::Reject:
    case EventKind::Expire:
    case EventKind::Lose:
        return layout.bin;
    default:
        return std::nullopt;
    }
}

std::optional<double> timeLeftOf(const Order& order, const Snapshot& snapshot) {
    const Scenario::Queue& queue = snapshot.scenario->queue;
    const std::optional<Duration> patience = queue.enabled ? queue.retention : queue.timeout;
    if (!patience) {
        return std::nullopt;
    }
    return std::clamp(1 - toSeconds(snapshot.time - order.queuedAt) / toSeconds(*patience), 0.0, 1.0);
}

double lapSeconds(const Snapshot& snapshot, double speed) {
    return toSeconds(snapshot.workerRate.interval()) / speed;
}

} // namespace

struct Choreography::Frame {
    const Snapshot& snapshot;
    const StageLayout& layout;
    const Tick& tick;
    /// Nothing flies in this frame.
    bool snaps;
    /// The share of a flight that this frame takes.
    double progress;
    Scene scene;
};

bool Choreography::isBlurred(const Snapshot& snapshot, double speed) {
    return speed > 0 && lapSeconds(snapshot, speed) < 0.3;
}

int Choreography::cardsInQueue(const GateView& gate, const StageLayout& layout) {
    const Count fitting = gate.waiting <= layout.queueSlots ? gate.waiting : layout.queueSlots - 1;
    return static_cast<int>(std::min(fitting, Snapshot::frontLength));
}

Scene Choreography::advance(const Snapshot& snapshot, const StageLayout& layout, Tick tick) {
    // A pause is there to be read, so what was under way is in its place at once.
    tick.isCut = (std::exchange(wasPlaying_, tick.speed > 0) && tick.speed == 0) || tick.isCut;
    const bool blurs = isBlurred(snapshot, tick.speed);
    const double flightSeconds = tick.speed > 0 ? std::clamp(lapSeconds(snapshot, tick.speed) * 0.28, 0.1, 0.7) : 0.5;
    const bool snaps = tick.isCut || blurs;
    Frame frame{snapshot, layout, tick, snaps, snaps ? 1 : tick.seconds / flightSeconds, {}};
    frame.scene.taxis = traffic_.advance(snapshot, layout, tick, blurs);

    isSettled_ = true;
    noteEvents(frame);
    placeWaitingCards(frame);
    placeHandedOverCards(frame);
    placeCarriedCards(frame);
    placeLeavingCards(frame);
    placeCrown(frame);
    if (layout.options.isAirport()) {
        frame.scene.planes = planesOf(snapshot, layout, blurs);
    }
    return std::move(frame.scene);
}

void Choreography::noteEvents(const Frame& frame) {
    const Journal& journal = frame.snapshot.journal;
    handOverAge_ += frame.tick.seconds;
    if (frame.snaps) {
        cards_.clear();
        eventsSeen_ = journal.instantBegin;
    }
    if (frame.snaps || (frame.tick.speed == 0 && eventsSeen_ < journal.recent.end())) {
        handOver_ = {};
    }
    auto passing = std::ranges::count_if(cards_, [](const auto& entry) { return entry.second.exit.has_value(); });
    for (std::size_t serial = std::max(eventsSeen_, journal.recent.begin()); serial < journal.recent.end(); ++serial) {
        const Event& event = journal.recent[serial];
        if (event.kind == EventKind::Lead && event.value != 0) {
            handOver_ = {static_cast<WorkerId>(event.value), event.worker};
            handOverAge_ = toSeconds(frame.snapshot.time - event.time) / std::max(frame.tick.speed, 1.0);
        }
        const CardKey key{event.order.id, event.order.isDuplicate};
        const bool isKnown = cards_.contains(key);
        const bool isOneTooMany = event.kind == EventKind::Arrive && ++passing > mostPassingCards;
        const bool mayAppear = event.kind != EventKind::Done && event.kind != EventKind::Fail && !isOneTooMany &&
                               cards_.size() < mostCards;
        if (event.order.id != 0 && !frame.snaps && (isKnown || mayAppear)) {
            Card& card = cards_
                             .try_emplace(key, Card{event.order,
                                                    Flight(originAfter(event, frame.layout, *frame.snapshot.scenario))})
                             .first->second;
            card.exit = exitAfter(event, frame.layout, *frame.snapshot.scenario);
            card.hasStopover = card.hasStopover || event.kind == EventKind::HandOver;
        }
    }
    eventsSeen_ = journal.recent.end();
}

void Choreography::place(Frame& frame, const Order& order, int place, QPointF target, double scale) {
    const QPointF origin = place < firstRetryPlace ? farEnd(frame.layout, *frame.snapshot.scenario, order) : target;
    Card& card = cards_.try_emplace({order.id, order.isDuplicate}, Card{order, Flight(origin)}).first->second;
    if (card.isPlaced) { // Two taxis have one order, which only a puzzle brings about.
        frame.scene.cards.push_back({order, target, scale});
        return;
    }
    card.order = order;
    card.isPlaced = true;
    card.exit.reset();
    if (card.hasStopover && place >= firstTaxiPlace) {
        frame.scene.cards.push_back({order, card.flight.follow(firstHandOverPlace, frame.layout.handOverSlot(0),
                                                               1.6 * frame.progress, &frame.layout)});
        card.hasStopover = !card.flight.hasLanded();
        isSettled_ = false;
        return;
    }
    card.hasStopover = false;
    const QPointF point = card.flight.follow(place, target, frame.progress, &frame.layout);
    // A delivered card pales, since it counts only once its taxi is back.
    frame.scene.cards.push_back({order, point, scale, place == deliveredPlace ? 1 - 0.6 * card.flight.done() : 1});
    if (place >= firstTaxiPlace) { // So does one that only passes through the queue.
        frame.scene.cards.back().opacity = card.hasRested ? 1 : std::lerp(0.3, 1.0, std::pow(card.flight.done(), 2));
    }
    card.hasRested = card.hasRested || place < firstTaxiPlace || card.flight.hasLanded();
    frame.scene.cards.back().isAboard = place >= firstTaxiPlace && card.flight.hasLanded();
    isSettled_ = isSettled_ && card.flight.hasLanded();
}

void Choreography::placeWaitingCards(Frame& frame) {
    const Snapshot& snapshot = frame.snapshot;
    // From the front, so that each badge lies on top of its neighbour.
    for (int index = 0; index < std::ssize(snapshot.gates); ++index) {
        const GateView& gate = snapshot.gates[static_cast<std::size_t>(index)];
        for (int slot = 0; slot < cardsInQueue(gate, frame.layout); ++slot) {
            const Order& order = gate.front[static_cast<std::size_t>(slot)];
            place(frame, order, slot, frame.layout.queueSlot(slot, index), frame.layout.cardScale);
            frame.scene.cards.back().timeLeft = timeLeftOf(order, snapshot);
            frame.scene.cards.back().isOnHold =
                !snapshot.scenario->queue.enabled && frame.layout.options.story.isDelivery();
        }
    }
    const int shown =
        frame.layout.options.showsFailures ? std::min(2, static_cast<int>(snapshot.delayedFront.size())) : 0;
    for (int slot = shown - 1; slot >= 0; --slot) {
        place(frame, snapshot.delayedFront[static_cast<std::size_t>(slot)].order, firstRetryPlace + slot,
              frame.layout.retrySlot(slot));
    }
    if (!frame.layout.hasRetryLane() && !frame.layout.options.isRacing && !snapshot.delayedFront.empty()) {
        const auto wrecks = static_cast<int>(std::ranges::count(snapshot.taxis, Duty::Crashed, &TaxiView::duty));
        place(frame, snapshot.delayedFront.front().order, firstRetryPlace, frame.layout.leaseSpot(wrecks), 0.8);
    }
}

void Choreography::placeHandedOverCards(Frame& frame) {
    // The snapshot only counts them. They are those of the latest hand-overs, and the first two get a card.
    const auto& recent = frame.snapshot.journal.recent;
    Count slot = frame.snapshot.handedOver;
    for (std::size_t serial = recent.end(); serial > recent.begin() && slot > 0; --serial) {
        const Event& event = recent[serial - 1];
        slot -= event.kind == EventKind::HandOver ? 1 : 0;
        if (event.kind == EventKind::HandOver && slot < 2) {
            place(frame, event.order, firstHandOverPlace + static_cast<int>(slot),
                  frame.layout.handOverSlot(static_cast<int>(slot)));
        }
    }
}

void Choreography::placeCarriedCards(Frame& frame) {
    const StageLayout& layout = frame.layout;
    const TaxiSprite* latest = nullptr;
    for (const TaxiSprite& sprite : frame.scene.taxis) {
        if (!sprite.taxi.order || !layout.isRoomy()) {
            continue;
        }
        const Order& order = *sprite.taxi.order;
        if (sprite.isLoaded) {
            // With no room above the taxi, a smaller card rides on its roof.
            const bool isHigh = sprite.headroom > 0.5;
            place(frame, order, firstTaxiPlace + sprite.taxi.id,
                  sprite.point - QPointF(0, std::lerp(20, 66, sprite.headroom) * sprite.scale),
                  sprite.scale * (isHigh ? 1 : 0.7));
        } else if (latest == nullptr || sprite.taxi.progress < latest->taxi.progress) {
            latest = &sprite;
        }
    }
    for (const TaxiSprite& sprite : frame.scene.taxis) {
        if (sprite.taxi.order && !sprite.isLoaded && layout.isRoomy()) {
            placeDeliveredCard(frame, sprite.taxi, &sprite == latest);
        }
    }
}

/// The latest invoice stays on its pile until its taxi is back, though not in a pause, as it is not counted yet.
/// Any other card would cover one, so it fades away.
void Choreography::placeDeliveredCard(Frame& frame, const TaxiView& taxi, bool isLatest) {
    const StageLayout& layout = frame.layout;
    const Order& order = taxi.order.value();
    const bool hasPile = !layout.options.isAirport() && !layout.options.isRacing;
    const bool isLast = isOutOfAttempts(*frame.snapshot.scenario, order.attempts + 1);
    const bool hasPlace = isLast ? frame.snapshot.deadLetters.empty() : frame.snapshot.delayed < 2;
    const bool isInvoice = taxi.outcome == Outcome::Success;
    if (!isInvoice && !layout.options.showsFailures) {
        return;
    }
    const QPointF failed = isLast ? layout.deadLetters : layout.retrySlot(frame.snapshot.delayed > 0 ? 1 : 0);
    const QPointF target = isInvoice ? layout.invoices + QPointF(-4, -6) : failed;
    if (isLatest && frame.tick.speed > 0 && (isInvoice ? hasPile : hasPlace)) {
        place(frame, order, deliveredPlace, target, isInvoice ? 0.85 : 1);
    } else if (const auto card = cards_.find({order.id, order.isDuplicate}); card != cards_.end()) {
        card->second.exit = target;
    }
}

void Choreography::placeLeavingCards(Frame& frame) {
    for (auto entry = cards_.begin(); entry != cards_.end();) {
        Card& card = entry->second;
        bool stays = std::exchange(card.isPlaced, false);
        if (!stays && card.exit) {
            // The way to the bin is the news, so it is taken slowly.
            const double progress = *card.exit == frame.layout.bin ? frame.progress / 2 : frame.progress;
            const QPointF point = card.flight.follow(exitPlace, *card.exit, progress, &frame.layout);
            const double fading = std::clamp((1 - card.flight.done()) * 3, 0.0, 1.0);
            frame.scene.cards.push_back({card.order, point, 0.6 + 0.25 * fading, fading});
            stays = !card.flight.hasLanded();
            isSettled_ = false;
        }
        entry = stays ? std::next(entry) : cards_.erase(entry);
    }
}

void Choreography::placeCrown(Frame& frame) {
    const auto isLeader = [](const TaxiSprite& sprite) { return sprite.taxi.holdsLead && !isGuest(sprite.taxi); };
    const auto leader = std::ranges::find_if(frame.scene.taxis, isLeader);
    if (leader == frame.scene.taxis.end() || !frame.layout.options.showsPattern) {
        crown_.reset();
        return;
    }
    // It stands above the tag, or beside the card. Where there is no room for those, it sits on the roof.
    const bool isHigh = frame.layout.isRoomy() && leader->headroom > 0.5;
    const double aside = frame.layout.isRoomy() && leader->isLoaded ? 46 : 0;
    const QPointF target = leader->point - QPointF(aside, isHigh ? 76 : 26) * leader->scale;
    Flight& flight = crown_ ? *crown_ : crown_.emplace(target);
    const QPointF point = flight.follow(leader->taxi.id, target, frame.progress);
    frame.scene.crown = point - QPointF(0, 50 * flight.done() * (1 - flight.done()));
    isSettled_ = isSettled_ && flight.hasLanded();

    const TaxiSprite* giver = spriteOf(frame.scene, handOver_.first);
    const bool isFresh = frame.tick.speed == 0 || handOverAge_ < 0.6;
    if (giver != nullptr && giver->isLoaded && handOver_.second == leader->taxi.id && isFresh &&
        frame.layout.isRoomy() && !isBlurred(frame.snapshot, frame.tick.speed) &&
        giver->point.x() > leader->point.x() + 70) {
        frame.scene.handOver = QLineF(giver->point - QPointF(32, 72) * giver->scale, target + QPointF(22, -2));
    }
}

} // namespace ql
