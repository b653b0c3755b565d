#pragma once

#include "ui/stage/flight.h"
#include "ui/stage/traffic.h"

namespace ql {

/// Turns snapshots, in which things jump, into scenes, in which they travel.
class Choreography {
public:
    Scene advance(const Snapshot& snapshot, const StageLayout& layout, Tick tick);
    /// Nothing would move in another frame of the same snapshot.
    [[nodiscard]] bool isSettled() const { return isSettled_ && traffic_.isSettled(); }

    /// Whether laps are too quick for the eye at this speed.
    static bool isBlurred(const Snapshot& snapshot, double speed);
    /// How many waiting orders get a card of their own. The rest are one stack.
    static int cardsInQueue(const GateView& gate, const StageLayout& layout);

private:
    using CardKey = std::pair<OrderId, bool>;
    struct Card {
        Order order;
        Flight flight;
        /// Where it goes to fade away, once the snapshot no longer lists it.
        std::optional<QPointF> exit = std::nullopt;
        bool isPlaced = false;
        /// It has yet to be seen in the hand-over queue, where it may have been for no time at all.
        bool hasStopover = false;
        /// It has been counted somewhere on the stage.
        bool hasRested = false;
    };
    struct Frame;

    void noteEvents(const Frame& frame);
    void place(Frame& frame, const Order& order, int place, QPointF target, double scale = 1);
    void placeWaitingCards(Frame& frame);
    void placeHandedOverCards(Frame& frame);
    void placeCarriedCards(Frame& frame);
    void placeDeliveredCard(Frame& frame, const TaxiView& taxi, bool isLatest);
    void placeLeavingCards(Frame& frame);
    void placeCrown(Frame& frame);

    Traffic traffic_;
    std::map<CardKey, Card> cards_;
    std::optional<Flight> crown_;
    std::size_t eventsSeen_ = 0;
    std::pair<WorkerId, WorkerId> handOver_;
    double handOverAge_ = 0;
    bool wasPlaying_ = false;
    bool isSettled_ = true;
};

} // namespace ql
