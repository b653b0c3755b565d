#include "core/live/dispatcher_backend.h"

#include "core/os/this_thread.h"
#include "core/run/thread_name.h"

namespace ql {

DispatcherBackend::DispatcherBackend(LiveState& liveState, Workers& taxis, DeadLetters deadLetters)
    : MemoryBackend(liveState, taxis, deadLetters), dispatcher_([this] {
          os::nameThisThread(threadName(dispatcherId));
          try {
              MemoryBackend::serve(dispatcherId); // Alone in that pool, it never has anybody to promote.
          } catch (...) {
              const Lock lock = state().lock();
              state().fail();
          }
      }) {}

void DispatcherBackend::serve(WorkerId id) {
    Waiter& self = waiters_[id];
    Lock lock = state().lock();
    while (!self.mustLeave && !state().isStopping) {
        workers().noteLine(id, Line::Join);
        if (handedOver_.empty() || !state().isOpen()) {
            sleepers_.push_back(id);
            workers().noteTransition({id, Line::Sleep, id});
            const auto isWoken = [&] { return std::ranges::find(sleepers_, id) == sleepers_.end(); };
            self.wakeUp.wait(lock, [&] { return isWoken() || self.mustLeave || state().isStopping; });
            waking_ -= std::erase(sleepers_, id) == 0 ? 1U : 0U;
            continue;
        }
        workers().load(state().moment(), id, handedOver_.front().first, handedOver_.front().second);
        workers().noteLine(id, Line::Process);
        handedOver_.erase(handedOver_.begin());
        recheck();
        const Unlocked unlocked(lock);
        workers().handleEvent({id});
    }
    self.mustLeave = false;
    workers().noteLine(id, Line::Outside);
    recheck();
}

std::optional<Claim> DispatcherBackend::pass(const Moment& moment, WorkerId id, const Order& order, HandleId handle) {
    handedOver_.emplace_back(order, handle);
    moment.report<EventKind::HandOver>(id, order);
    return std::nullopt;
}

void DispatcherBackend::recheck() {
    MemoryBackend::recheck();
    for (; state().isOpen() && waking_ < handedOver_.size() && !sleepers_.empty(); ++waking_) {
        const WorkerId id = takeNext(sleepers_, state().scenario.pool.rank);
        workers().noteTransition({id, Line::Join, dispatcherId});
        waiters_[id].wakeUp.notify_one();
    }
}

bool DispatcherBackend::mayTake() const {
    return MemoryBackend::mayTake() && std::ssize(handedOver_) < workers().present();
}

void DispatcherBackend::dismiss(WorkerId id) {
    const Lock lock = state().lock();
    waiters_[id].mustLeave = true;
    waiters_[id].wakeUp.notify_one();
}

void DispatcherBackend::stop() {
    MemoryBackend::stop();
    const Lock lock = state().lock();
    for (Waiter& waiter : waiters_) {
        waiter.wakeUp.notify_one();
    }
}

bool DispatcherBackend::isAtRest(bool /*isATaxiFree*/) const {
    return broker().waiting() == 0 || !mayTake();
}

void DispatcherBackend::describe(Snapshot& snapshot) const {
    MemoryBackend::describe(snapshot);
    snapshot.handedOver = std::ssize(handedOver_);
}

} // namespace ql
