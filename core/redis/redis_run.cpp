#include "core/redis/redis_run.h"

#include "core/os/this_thread.h"

namespace ql::redis {

namespace {

ConsumerSetup checked(ConsumerSetup setup) {
    if (const auto key = unsupportedKey(setup.rules)) {
        throw Error({Trouble::Kind::Unsupported, {}, std::string(*key)});
    }
    if (!setup.rules.queue.acknowledgements) {
        setup.mode = ConsumeMode::Unacknowledged;
    }
    // A shorter lease could run out between two heartbeats.
    setup.rules.queue.lease =
        std::max<Duration>(scaled(setup.rules.queue.lease, 1 / setup.speed), std::chrono::seconds{1});
    if (!setup.takesModelledTime) {
        setup.rules.queue.retryAfter = {};
        setup.rules.workers.restartAfter = {};
    }
    return setup;
}

} // namespace

RedisRun::RedisRun(ConsumerSetup setup, Audience audience)
    : audience_(audience), setup_(checked(std::move(setup))), book_(setup_.speed, setup_.listener),
      queue_(setup_.address, setup_.log), watcher_(setup_.address),
      script_(setup_.rules, [this](const Command& command) { passOn(command); }), feed_(setup_.rules),
      isPaused_(audience == Audience::Window), status_{feed_.snapshot()} {
    setup_.listener = &book_;
    status_.mode = setup_.mode;
    thread_ = std::thread(&RedisRun::threadMain, this);
}

RedisRun::~RedisRun() {
    post([this] { stopping_ = true; });
    queue_.connection().close();
    watcher_.connection().close();
    thread_.join();
}

RedisRun::Status RedisRun::status() {
    const std::scoped_lock lock(mutex_);
    if (failure_) {
        std::rethrow_exception(failure_);
    }
    return status_;
}

RedisRun::Status RedisRun::nextStatus() {
    {
        std::unique_lock lock(mutex_);
        changed_.wait(lock,
                      [this, seen = statusCount_] { return statusCount_ > seen || failure_ || status_.isFinished; });
    }
    return status();
}

void RedisRun::act(const Command& command) {
    post([this, command] { script_.apply(command, std::max(scriptTime(), Duration{})); });
}

void RedisRun::setPaused(bool isPaused) {
    post([this, isPaused] {
        isPaused_ = isPaused;
        haltOrResume();
        meter_ = {};
        measureAt_ = {};
        load_.reset();
    });
}

void RedisRun::setMode(ConsumeMode mode, Count permits) {
    post([this, mode, permits] {
        setup_.mode = mode;
        setup_.permits = permits;
        if (consumer_) {
            startConsumer();
        }
        book_.forgetLatencies();
        meter_ = {};
        measureAt_ = {};
        load_.reset();
    });
}

void RedisRun::post(std::function<void()> request) {
    const std::scoped_lock lock(mutex_);
    requests_.push_back(std::move(request));
    changed_.notify_all();
}

void RedisRun::threadMain() {
    constexpr std::chrono::milliseconds troublePause{200};
    os::nameThisThread("producer");
    std::unique_lock lock(mutex_);
    while (!stopping_) {
        const auto requests = std::exchange(requests_, {});
        lock.unlock();
        auto wakeAt = WallClock::time_point::max();
        try {
            wakeAt = work(requests);
            lock.lock();
        } catch (const Error& error) {
            lock.lock();
            status_.trouble = error.trouble();
        } catch (...) {
            lock.lock();
            failure_ = std::current_exception();
        }
        if (wakeAt == WallClock::time_point::max()) {
            wakeAt = WallClock::now() + troublePause;
            ++statusCount_;
            changed_.notify_all();
        }
        changed_.wait_until(lock, wakeAt, [this] { return stopping_ || !requests_.empty(); });
    }
    lock.unlock();
    consumer_.reset();
}

WallClock::time_point RedisRun::work(const std::vector<std::function<void()>>& requests) {
    constexpr std::chrono::milliseconds lookingPause{50};
    std::exception_ptr refusal;
    for (const auto& request : requests) {
        try {
            request();
        } catch (const Error&) { // The requests after it still count.
            refusal = std::current_exception();
        }
    }
    if (refusal) {
        std::rethrow_exception(refusal);
    }
    if (stopping_) {
        return {};
    }
    if (!consumer_) {
        begin();
    }
    if (WallClock::now() >= lookAt_ || book_.pace().now() >= minuteEnd()) {
        watch();
        lookAt_ = WallClock::now() + lookingPause;
    }
    // Nothing of the next minute is sent before the look that closes this one.
    produce(setup_.takesModelledTime ? std::min(scriptTime(), minuteEnd() - Duration{1}) : scriptTime());

    if (!setup_.takesModelledTime && script_.nextAt() != never) {
        return WallClock::now();
    }
    return isPaused_
               ? lookAt_
               : std::min(lookAt_, book_.pace().wallTimeOf(std::clamp(script_.nextAt(), Duration{}, minuteEnd())));
}

void RedisRun::produce(Duration time) {
    const std::vector<Order> orders = script_.advanceTo(time);
    const std::optional<Count> capacity = setup_.rules.queue.capacity;
    const std::size_t atOnce = capacity ? 1 : orders.size();
    for (std::size_t first = 0; first < orders.size(); first += atOnce) {
        Words texts;
        for (const Order& order : std::span(orders).subspan(first, atOnce)) {
            book_.record({.kind = EventKind::Arrive, .order = order});
            texts.push_back(order.isBroken() ? "order" : "order " + std::to_string(order.number));
        }
        try {
            queue_.push(texts, capacity);
        } catch (const Error& error) { // As for a real app, an order that the queue does not take is turned away.
            rejected_ += std::ssize(texts);
            for (const Order& order : std::span(orders).subspan(first, atOnce)) {
                book_.record({.kind = EventKind::Reject,
                              .cause = error.trouble().kind == Trouble::Kind::Full ? Cause::QueueFull : Cause::TimedOut,
                              .order = order});
            }
        }
    }
}

/// The clock starts only once the server has answered, and the waiting orders are there.
void RedisRun::begin() {
    feed_.advance(watcher_.look(), {}, {}, {}, 0);
    while (script_.hasStock()) {
        produce(Duration{-1});
    }
    feed_.countAsStock(watcher_.look(), rejected_);
    startConsumer();
    haltOrResume();
}

void RedisRun::watch() {
    View view = watcher_.look();
    ++looks_;
    consumer_->rethrowFailure();
    const Duration now = book_.pace().now();
    if (WallClock::now() >= measureAt_) {
        measureAt_ = WallClock::now() + std::chrono::milliseconds{1500};
        load_ = meter_.measure(watcher_.connection(), std::exchange(looks_, 0));
    }
    const Duration end = setup_.rules.minutes && setup_.takesModelledTime && audience_ == Audience::Report
                             ? oneMinute * *setup_.rules.minutes
                             : never;
    feed_.advance(std::move(view), std::min(now, end), consumer_->process(), consumer_->roster(), rejected_);
    while (minuteEnd() <= std::min(now, end)) {
        feed_.closeMinute();
    }

    Status status{feed_.snapshot(), feed_.view(), WallClock::now(), consumer_->trouble(),
                  setup_.mode,      load_,        book_.latency()};
    Snapshot& snapshot = status.snapshot;
    snapshot.totals.waits = book_.waits();
    snapshot.orderRate = script_.producer().rate();
    snapshot.rushLeft = script_.producer().rushLeft();
    snapshot.workerRate = setup_.rules.workers.rate;
    snapshot.isHalted = isInOutage_;
    if (setup_.mode == ConsumeMode::Semaphore) {
        snapshot.permits = {std::min(feed_.view().permitsTaken, setup_.permits), setup_.permits};
    }
    status.isFinished = end != never ? now >= end : script_.nextAt() == never && snapshot.totals.backlog == 0;

    const std::scoped_lock lock(mutex_);
    if (!status_.isFinished || audience_ == Audience::Window) {
        status_ = std::move(status);
    }
    ++statusCount_;
    changed_.notify_all();
}

void RedisRun::passOn(const Command& command) {
    if (command.kind == Command::Kind::Resend || command.kind == Command::Kind::Discard) {
        const bool takesAll = command.letters.empty();
        std::vector<OrderId> ids = command.letters;
        do {
            if (takesAll) { // A look lists only some of them.
                ids.clear();
                std::ranges::transform(queue_.look().deadLetters, std::back_inserter(ids),
                                       [](const Message& letter) { return letter.order.id; });
            }
            command.kind == Command::Kind::Resend ? queue_.resend(ids, command.value) : queue_.discard(ids);
        } while (takesAll && ids.size() >= 200);
        return;
    }
    if (command.kind == Command::Kind::SetOutage) {
        isInOutage_ = command.value != 0;
    } else if (command.kind == Command::Kind::SetWorkers) {
        setup_.rules.workers.count = command.value;
    } else if (command.kind == Command::Kind::SetWorkerRate) {
        setup_.rules.workers.rate = Rate{command.value};
    }
    if (consumer_) {
        consumer_->apply(command);
    }
    haltOrResume();
}

void RedisRun::haltOrResume() {
    if (consumer_) {
        book_.setPaused(isPaused_);
        consumer_->setHalted(isInOutage_ || isPaused_);
    }
}

void RedisRun::startConsumer() {
    consumer_.reset();
    setup_.startsHalted = isInOutage_ || isPaused_;
    consumer_ = std::make_unique<Consumer>(setup_);
}

Duration RedisRun::scriptTime() {
    if (!setup_.takesModelledTime) {
        return limits::runLength;
    }
    const Duration time = book_.pace().now();
    return isPaused_ && time == Duration{} ? Duration{-1} : time; // Not even the first order before the first Play.
}

} // namespace ql::redis
