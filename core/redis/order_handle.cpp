#include "core/redis/order_handle.h"

#include "core/redis/blocked_clients.h"

namespace ql::redis {

OrderHandle::OrderHandle(Session& session, HandleSet<Claim>& handles, EventHandler<Claim>& workers, Owner& owner)
    : Handle(workers), session_(session), handles_(handles), owner_(owner), queue_(session.newQueue()) {
    queue_.connection().keepName(hiddenName);
}

bool OrderHandle::isReady() {
    Lock lock = session_.state.lock();
    if (!session_.state.isOpen()) {
        rest(lock);
    } else if (!claimed_.messages.empty()) {
        return true;
    } else if (!isStillBlocked() && WallClock::now() >= pausedUntil_) {
        static_cast<void>(session_.state.clock.now()); // It has run on until here.
        isAdvancing_ = true;
        if (!advance(lock)) {
            comeBackIn(troublePause);
        }
        isAdvancing_ = false;
        if (!claimed_.messages.empty()) {
            return true;
        }
    }
    session_.state.noteChange();
    return false;
}

std::optional<Claim> OrderHandle::take(ThreadId thread) {
    handles_.signal(*this); // The next leader claims again, or begins to wait.
    const Lock lock = session_.state.lock();
    if (!session_.state.isOpen() || claimed_.messages.empty()) { // Since the claim went out. It is given back.
        return std::nullopt;
    }
    std::vector<Message>& all = claimed_.messages;
    const auto end = all.begin() + std::min<Count>(batch_, std::ssize(all));
    Claimed share{claimed_.epoch, {std::move_iterator(all.begin()), std::move_iterator(end)}};
    all.erase(all.begin(), end);
    return owner_.receive(thread, std::move(share));
}

bool OrderHandle::advance(Lock& lock) {
    constexpr std::chrono::milliseconds pollingPause{20};
    const bool polls = mode_ == ConsumeMode::Polling;
    const bool isAcknowledged = mode_ != ConsumeMode::Unacknowledged;
    if (blockedSince_ && !endWait(lock)) {
        return false;
    }
    if (const Count freeTaxis = owner_.freeTaxisOf(*this);
        !ahead_.empty() || (isQuick_ && !isListEmpty_ && freeTaxis > 1)) {
        return claimAhead(freeTaxis, lock);
    }
    if (mode_ == ConsumeMode::Semaphore && !permit_) {
        if (const bool hasAsked = acquirePermit(lock); !permit_) {
            return hasAsked;
        }
    }
    if (polls && isListEmpty_) {
        bool isMoved = false;
        if (!session_.talk(lock, [&] { isMoved = queue_.pollForOrder(); })) {
            isListEmpty_ = false;
            return false;
        }
        request_.isInInbox = isMoved;
    }
    const bool mayFindOne = request_.popped || request_.isInInbox ||
                            (isAcknowledged && !(polls && isListEmpty_ && unacknowledged_.empty()));
    if (mayFindOne && !claim(batch_, lock)) {
        return false;
    }
    if (!claimed_.messages.empty()) {
        releasePermit(lock);
    } else if (!unacknowledged_.empty()) { // They came during the claim.
        handles_.signal(*this);
        return true;
    } else if (polls) {
        comeBackIn(pollingPause);
    } else if (session_.talk(lock, [&] { queue_.beginWait(isAcknowledged); })) {
        blockedSince_ = WallClock::now();
        handles_.setSocket(*this, queue_.connection().socket());
    }
    return polls || blockedSince_ || !claimed_.messages.empty();
}

bool OrderHandle::hasUnfinishedBusiness() const {
    return isAdvancing_ || !claimed_.messages.empty() || !unacknowledged_.empty() || !ahead_.empty();
}

bool OrderHandle::isStillBlocked() const {
    constexpr std::chrono::seconds patience{2};
    if (!blockedSince_ || os::isReadable(queue_.connection().socket())) {
        return false;
    }
    return !ordersSince_ || WallClock::now() - std::max(*ordersSince_, *blockedSince_) < patience;
}

/// With no reply there yet, it hangs up.
bool OrderHandle::endWait(Lock& lock) {
    handles_.setSocket(*this, std::nullopt);
    const bool hasReply = os::isReadable(queue_.connection().socket());
    std::optional<std::string> text;
    const bool hasWorked = session_.talk(lock, [&] { text = hasReply ? queue_.endWait() : queue_.abandonWait(); });
    blockedSince_.reset();
    request_.isInInbox = text.has_value();
    request_.popped = mode_ == ConsumeMode::Unacknowledged ? std::move(text) : std::nullopt;
    return hasWorked;
}

bool OrderHandle::claim(Count most, Lock& lock) {
    constexpr Duration timeToNoticeALoss = std::chrono::seconds{3};
    ClaimRequest request = request_;
    request.most = most;
    request.done = unacknowledged_;
    request.lease = request.popped ? std::min(session_.lease, timeToNoticeALoss) : session_.lease;
    Claimed claimed;
    if (!session_.talk(lock, [&] { claimed = queue_.claim(request); })) {
        return false;
    }
    request_ = {std::move(request_.owner)};
    isListEmpty_ = most > 0 ? claimed.messages.empty() : isListEmpty_;
    accept(std::move(claimed), request.done.size());
    return true;
}

bool OrderHandle::claimAhead(Count freeTaxis, Lock& lock) {
    if (isQuick_ && ahead_.size() < 2) {
        const ClaimsAhead earlier = ahead_.empty() ? ClaimsAhead{} : ahead_.front();
        const Count times = std::min(freeTaxis - earlier.times, (freeTaxis + 1) / 2);
        const ClaimRequest request{.owner = request_.owner,
                                   .most = batch_,
                                   .lease = session_.lease,
                                   .done = {unacknowledged_.begin() + static_cast<std::ptrdiff_t>(earlier.acknowledged),
                                            unacknowledged_.end()}};
        if (times > 0 && session_.talk(lock, [&] { queue_.sendClaims(request, times); })) {
            ahead_.push_back({request.owner, times, request.done.size()});
            if (earlier.times == 0) { // Now the other half.
                handles_.signal(*this);
                return true;
            }
        } else if (times > 0) {
            dropClaimsAhead();
            return false;
        }
    }
    const bool hasWorked = receiveClaimsAhead(lock);
    isQuick_ = isQuick_ && !claimed_.messages.empty();
    handles_.signal(*this);
    return hasWorked;
}

bool OrderHandle::receiveClaimsAhead(Lock& lock) {
    const ClaimsAhead first = ahead_.front();
    Claimed claimed;
    if (!session_.talk(lock, [&] { claimed = queue_.receiveClaims(first.owner, first.times); })) {
        dropClaimsAhead();
        return false;
    }
    ahead_.pop_front();
    accept(std::move(claimed), first.acknowledged);
    return true;
}

/// Any that the server did make return when their leases run out.
void OrderHandle::dropClaimsAhead() {
    ahead_.clear();
    isQuick_ = false;
}

void OrderHandle::accept(Claimed claimed, std::size_t acknowledged) {
    const auto end = unacknowledged_.begin() + static_cast<std::ptrdiff_t>(acknowledged);
    std::for_each(unacknowledged_.begin(), end, [this](const std::string& token) { session_.held.erase(token); });
    unacknowledged_.erase(unacknowledged_.begin(), end);
    for (Message& message : claimed.messages) {
        session_.hold(claimed_.messages.emplace_back(std::move(message)));
    }
    claimed_.epoch = claimed.messages.empty() ? claimed_.epoch : claimed.epoch;
}

bool OrderHandle::acquirePermit(Lock& lock) {
    const std::string token = request_.owner;
    const Count permits = session_.setup.permits;
    const Count offers = session_.permitsReleased;
    bool isGranted = false;
    const bool hasAsked = session_.talk(lock, [&] { isGranted = queue_.acquire(token, permits, session_.lease); });
    // One may have been given up meanwhile, with nobody waiting to be told.
    wantsPermit_ = hasAsked && !isGranted && offers == session_.permitsReleased;
    if (hasAsked && !isGranted && !wantsPermit_) {
        handles_.signal(*this);
    }
    if (isGranted) {
        permit_ = token;
        owner_.offerPermit();
    }
    return hasAsked;
}

void OrderHandle::askForPermitAgain() {
    wantsPermit_ = false;
    handles_.signal(*this);
}

void OrderHandle::releasePermit(Lock& lock) {
    if (const std::optional<std::string> token = std::exchange(permit_, std::nullopt)) {
        session_.talk(lock, [&] { queue_.release(*token); }); // If that fails, its lease runs out.
        ++session_.permitsReleased;
        owner_.offerPermit();
    }
}

void OrderHandle::rest(Lock& lock) {
    if (blockedSince_) {
        endWait(lock);
    }
    wantsPermit_ = false;
    releasePermit(lock);
    if (const std::optional<std::string> text = std::exchange(request_.popped, std::nullopt)) {
        session_.talk(lock, [&] { queue_.putBack(*text); });
    }
    request_.isInInbox = false;
    while (!ahead_.empty()) {
        receiveClaimsAhead(lock);
    }
    releaseClaims(lock);
    while (!unacknowledged_.empty() && (claim(0, lock) || !session_.state.isStopping)) {
        if (session_.trouble) {
            session_.pause(lock);
        }
    }
}

/// When the run stops, they go back with all the others.
void OrderHandle::releaseClaims(Lock& lock) {
    std::vector<Settlement> released;
    for (const Message& message : std::exchange(claimed_.messages, {})) {
        if (!session_.state.isStopping) {
            released.push_back({message.token, message.order, Settlement::Verdict::Release});
            session_.held.erase(message.token);
            ++session_.unclaimed;
        }
    }
    if (!released.empty()) {
        session_.insist(lock, [&] { queue_.settle(session_.process, released); });
    }
}

void OrderHandle::setLeader(WorkerId id, ConsumeMode mode) {
    request_.owner = session_.ownerOf(id);
    mode_ = mode;
}

bool OrderHandle::acknowledgeWithNextClaim(const Words& tokens) {
    // A permit may be long in coming, and `BLPOP` is no claim.
    const bool isClaimNext = !isListEmpty_ && mode_ != ConsumeMode::Semaphore && mode_ != ConsumeMode::Unacknowledged;
    if (isClaimNext) {
        unacknowledged_.insert(unacknowledged_.end(), tokens.begin(), tokens.end());
        handles_.signal(*this);
    }
    return isClaimNext;
}

void OrderHandle::notePace(bool wasQuick) {
    isQuick_ = wasQuick;
    batch_ = wasQuick ? std::min(batch_ * 2, session_.setup.batch) : 1;
}

void OrderHandle::comeBackIn(Duration pause) {
    pausedUntil_ = WallClock::now() + pause;
    handles_.signalAt(*this, pausedUntil_);
}

} // namespace ql::redis
