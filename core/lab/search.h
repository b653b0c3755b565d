#pragma once

#include "core/lab/trace.h"

namespace ql::lab {

/// A schedule that goes on differently from one step of a trace.
struct Alternative {
    Choice choice;
    /// It interrupts a thread that could have gone on.
    bool isForced = false;
};

/// Whether schedules that cannot end differently are tried only once. Only tests want them all.
enum class Equivalents : std::uint8_t { Once, Each };

/// All ways to depart from a trace after the last choice of its schedule. Following each of these, and then
/// each of theirs, comes to every schedule exactly once.
std::vector<Alternative> alternativesTo(const Schedule& schedule, const Trace& trace, Equivalents equivalents);

/// The same up to the choice's step, and the usual way after it.
Schedule branched(Schedule schedule, const Choice& choice);

} // namespace ql::lab
