#pragma once

class QThreadPool;

namespace ql {

/// Gives a pool its threads now and for good. Work for which a pool cannot start a thread later
/// never runs, and whoever waits for it hangs. `waitForDone` ends the threads again.
void reserveThreads(QThreadPool& pool, int count);

} // namespace ql
