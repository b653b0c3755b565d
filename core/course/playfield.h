#pragma once

#include "core/course/listing.h"
#include "core/engine/interleaving.h"
#include "core/run/snapshot.h"

#include <functional>

namespace ql {

/// What the window shows of one position.
struct PuzzleFrame {
    /// Its `steps` count from 1.
    Snapshot picture;
    /// None for the pool, whose loop the picture has.
    std::optional<Listing> listing = std::nullopt;
    /// The one that has led here.
    std::optional<Move> move = std::nullopt;
    std::optional<Fault> fault = std::nullopt;
    /// One that a cure has added to the pool's loop.
    std::optional<LockedLines> lock = std::nullopt;
};

/// A program in the middle of a puzzle, whichever kind it is.
class Playfield {
public:
    /// The search gives up beyond so many, so that no click takes long.
    static constexpr Count statesInABlink = 10'000;

    virtual ~Playfield() = default;

    /// Every move that may become possible, each taxi's crash right after its step.
    [[nodiscard]] virtual std::vector<Move> controls() const = 0;
    [[nodiscard]] virtual std::vector<Move> moves() const = 0;
    /// It must be one of `moves()`.
    virtual void make(const Move& move) = 0;
    [[nodiscard]] virtual std::optional<Fault> fault() const = 0;
    [[nodiscard]] virtual SearchResult search(const SearchGoal& goal) const = 0;
    /// With no move and no fault.
    [[nodiscard]] virtual PuzzleFrame frame() const = 0;
};

/// Sets a program up with a step's taxis and orders.
using PuzzleProgram = std::function<std::unique_ptr<Playfield>(const Scenario&)>;

} // namespace ql
