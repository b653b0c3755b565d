#pragma once

#include "core/run/snapshot.h"

/// Between two turns of one moment, taxis can stand free beside orders that they are about to take. That is worth
/// seeing step by step, and a false picture otherwise.
namespace ql {

/// Takes the turns that are still due at `clock`, unless there are too many for the window's thread.
void settle(Run& run, Duration clock);
/// As it will be once those turns are taken.
Snapshot settledSnapshot(const Run& run, Duration clock);
/// For a run that has stopped at the close of a minute to agree with its table: the orders that come at `clock` are
/// not there yet, but free taxis have taken those that wait. The opening stays as it is, for students to predict.
Snapshot snapshotBeforeArrivals(const Run& run, Duration clock);

} // namespace ql
