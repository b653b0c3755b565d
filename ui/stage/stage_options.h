#pragma once

#include "ui/text/story.h"

#include <cstdint>
#include <optional>

namespace ql {

enum class StagePart : std::uint8_t { App, Queue, Taxis, Retries, DeadLetters, Invoices };

/// What the stage shows. A lesson leaves out what it has not taught yet.
struct StageOptions {
    /// Crowns, and the words leader, follower and thread pool.
    bool showsPattern = true;
    /// The retry lane and the dead letters.
    bool showsFailures = true;
    bool showsHandles = false;
    /// Beside the handles, each one's event handler.
    bool showsHandlers = false;
    /// The stage is mirrored, so that the queue's head is on the left, as in a Redis list.
    bool isList = false;
    /// At the airport, planes, gates and passengers stand for the app, the queue and the orders.
    Story story = {};
    /// It is one of two narrow stages, for the two kinds of pool.
    bool isRacing = false;
    /// A claimed order sits in a second list on the server, until it is acknowledged.
    bool hasProcessingList = false;
    /// It takes whichever shape makes it largest.
    bool isProjected = false;
    // These three follow from the run.
    int gates = 1;
    bool hasDispatcher = false;
    bool hasBin = false;
    std::optional<StagePart> highlight = std::nullopt;

    [[nodiscard]] bool isAirport() const { return story.isAirport(); }
    bool operator==(const StageOptions&) const = default;
};

} // namespace ql
