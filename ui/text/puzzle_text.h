#pragma once

#include "core/course/playfield.h"
#include "ui/text/event_text.h"

#include <span>

namespace ql {

QString moverName(WorkerId id);
QString nextCodeOf(WorkerId id, const Listing& listing);
/// What the move would do in that position.
QString moveText(const Move& move, const PuzzleFrame& position, const Story& story);
/// On the move that has led to a frame, which is not the first, and on the fault if the film ends there with one.
QString frameText(std::span<const PuzzleFrame> film, std::size_t index, const Story& story);
/// The pool's loop with a cure's lock or timing written into it. None if the frame differs from `uncured` in neither.
std::optional<Listing> curedLoop(const PuzzleFrame& frame, const Scenario& uncured);

} // namespace ql
