#include "core/os/stop_signal.h"

#include <atomic>
#include <csignal>

namespace ql::os {

namespace {

std::atomic<bool> hasStopSignalCome = false;

void noteStopSignal(int /*signal*/) {
    hasStopSignalCome = true;
}

} // namespace

void catchStopSignals() {
    std::signal(SIGINT, noteStopSignal);
    std::signal(SIGTERM, noteStopSignal);
}

bool isAskedToStop() {
    return hasStopSignalCome;
}

} // namespace ql::os
