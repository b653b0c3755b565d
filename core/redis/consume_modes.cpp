#include "core/redis/consumer.h"

namespace ql::redis {

namespace {

/// A blocked call comes back this often, to notice a server that has frozen or a taxi that must go.
constexpr std::chrono::seconds blockingTime{4};
constexpr std::chrono::milliseconds pollingPause{20};
constexpr std::chrono::milliseconds permitPause{500};

} // namespace

/// For the pool, the event is a batch that the leader has received from the connection.
class Consumer::Host {
public:
    Host(Consumer& consumer, WorkerId mover) : consumer_(consumer), mover_(mover) {}

    [[nodiscard]] bool hasEvent(HandleId /*connection*/) const { return !batch.empty(); }
    [[nodiscard]] bool take(ThreadId /*id*/, HandleId connection) const { return hasEvent(connection); }
    void leads(ThreadId id) {
        consumer_.seats_[id - 1U].wakeUp.notify_one();
        consumer_.report(EventKind::Lead, id, {}, Cause::None, id == mover_ ? 0 : mover_);
    }
    void follows(ThreadId id) const { consumer_.report(EventKind::Follow, id); }
    void selects(ThreadId id, HandleId /*connection*/) const { consumer_.report(EventKind::Select, id); }
    void wakes(ThreadId /*id*/) const {}
    void starts(ThreadId /*id*/) const {}
    void finishes(ThreadId /*id*/) const {}

    Batch batch;

private:
    Consumer& consumer_;
    WorkerId mover_;
};

Consumer::Batch Consumer::fetch(Seat& seat, Lock& lock) {
    switch (setup_.mode) {
    case ConsumeMode::Polling:
    case ConsumeMode::Blocking:
        return receive(seat, seat.queue, lock);
    case ConsumeMode::Semaphore:
        return blockWithPermit(seat, lock);
    case ConsumeMode::Unacknowledged:
        return popForGood(seat, lock);
    case ConsumeMode::LeaderFollowers:
        break;
    }
    return leadOrFollow(seat, lock);
}

Consumer::Batch Consumer::receive(Seat& seat, Queue& queue, Lock& lock) {
    Batch batch;
    const bool polls = setup_.mode == ConsumeMode::Polling;
    bool mayHaveOrders = true;
    bool isWell = true;
    seat.isWaitingOnServer = true;
    while (batch.empty() && isWell && isActive(seat)) {
        isWell = talkToServer(lock, [&] {
            batch = mayHaveOrders ? queue.claim(seat.batchSize, setup_.rules.queue.lease, ownerOf(seat)) : Batch{};
            mayHaveOrders = !batch.empty() || (polls ? queue.pollForOrder() : queue.awaitOrder(blockingTime));
        });
        if (polls && !mayHaveOrders) {
            seat.wakeUp.wait_for(lock, pollingPause);
        }
    }
    seat.isWaitingOnServer = false;
    isBeatWanted_ =
        isBeatWanted_ || (batch.empty() && mayHaveOrders); // It returns what this taxi has left in the inbox.
    return batch;
}

Consumer::Batch Consumer::blockWithPermit(Seat& seat, Lock& lock) {
    changed_.wait(lock, [&] { return !isAskingForPermit_ || !isActive(seat); });
    if (!isActive(seat)) {
        return {};
    }
    isAskingForPermit_ = true;
    bool isGranted = false;
    while (!isGranted && isActive(seat)) {
        const Count released = permitsReleased_;
        talkToServer(lock,
                     [&] { isGranted = seat.queue.acquire(ownerOf(seat), setup_.permits, setup_.rules.queue.lease); });
        changed_.wait_for(lock, permitPause,
                          [&] { return isGranted || permitsReleased_ != released || !isActive(seat); });
    }
    isAskingForPermit_ = false;
    changed_.notify_all();
    if (!isGranted) {
        return {};
    }

    seat.holdsPermit = true;
    Batch batch = receive(seat, seat.queue, lock);
    seat.holdsPermit = false;
    talkToServer(lock, [&] { seat.queue.release(ownerOf(seat)); });
    ++permitsReleased_;
    changed_.notify_all();
    return batch;
}

Consumer::Batch Consumer::leadOrFollow(Seat& seat, Lock& lock) {
    Host host(*this, seat.id);
    pool_.add(seat.id);
    while (pool_.line(seat.id) != Line::Process) {
        if (host.batch.empty() && !isActive(seat)) {
            pool_.remove(seat.id, host);
            break;
        }
        if (pool_.line(seat.id) == Line::Sleep) {
            seat.wakeUp.wait(lock);
        } else if (pool_.line(seat.id) == Line::Select && host.batch.empty()) {
            host.batch = receive(seat, sharedQueue_, lock);
        } else {
            pool_.step(seat.id, host);
        }
    }
    return std::move(host.batch);
}

Consumer::Batch Consumer::popForGood(Seat& seat, Lock& lock) {
    Batch batch;
    seat.isWaitingOnServer = true;
    talkToServer(lock, [&] {
        // The entry among the claims only lets a stage show and count it. Its mark means: never bring it back.
        if (const auto text = seat.queue.blockingPop(blockingTime)) {
            constexpr std::chrono::seconds noticeTime{3};
            batch = seat.queue.claim(1, std::min<Duration>(setup_.rules.queue.lease, noticeTime), ownerOf(seat) + '!',
                                     text);
        }
    });
    seat.isWaitingOnServer = false;
    return batch;
}

} // namespace ql::redis
