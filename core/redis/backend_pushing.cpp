// `RedisBackend`: how the app's orders get to the server.

#include "core/redis/redis_backend.h"

namespace ql::redis {

using namespace std::chrono_literals;

namespace {

/// A broken order gets letters where the number would be, as two equal texts could swap their ids.
std::string textOf(const Order& order) {
    std::string text = "order " + std::to_string(order.isBroken() ? order.id : order.number);
    for (char& letter : text) {
        letter = order.isBroken() && letter >= '0' && letter <= '9' ? static_cast<char>(letter - '0' + 'a') : letter;
    }
    return text;
}

} // namespace

bool RedisBackend::open(Lock& lock) {
    const auto wanted = [this] {
        return std::max<Count>(0, state_.scenario.orders.waiting - (session_.setup.topsUp ? found_.value_or(0) : 0));
    };
    for (; nextId_ > 0 && stocked_ < wanted() && !state_.isStopping; ++stocked_) {
        enqueue(makeOrder(state_.scenario, static_cast<OrderId>(stocked_ + 1), {}), lock);
    }
    push(lock);
    if (!look(lock)) {
        session_.pause(lock);
        return false;
    }
    totals_.countAsStock();
    return stocked_ == wanted();
}

void RedisBackend::offer(const Order& order, Lock& lock) {
    Order numbered = order;
    if (!state_.scenario.queue.capacity) { // The id that the server is going to give it.
        numbered.id = static_cast<OrderId>(nextId_ + std::ssize(unanswered_) + std::ssize(unsent_));
    }
    state_.moment().report<EventKind::Arrive>(0, numbered);
    enqueue(numbered, lock);
}

void RedisBackend::enqueue(const Order& order, Lock& lock) {
    constexpr std::size_t mostAtOnce = 500;
    unsent_.push_back(order);
    session_.book.notePushed(order, order.arrivedAt);
    ++session_.unclaimed;
    if (unsent_.size() == mostAtOnce || state_.scenario.queue.capacity) {
        push(lock);
    }
}

void RedisBackend::push(Lock& lock) {
    const std::vector<Order> orders = std::exchange(unsent_, {});
    if (orders.empty()) {
        return;
    }
    Words texts;
    for (const Order& order : orders) {
        texts.push_back(textOf(order));
    }
    const Count backlog = session_.unclaimed + std::ssize(session_.held);
    const std::optional<Count> capacity = state_.scenario.queue.capacity;
    bool isFull = false;
    ++session_.exchanges;
    // A `BLPOP` that gets an order just as it hangs up loses it.
    while (session_.setup.mode == ConsumeMode::Unacknowledged && rank_.isHangingUp() && !state_.isStopping &&
           !session_.trouble) {
        const Unlocked unlocked(lock);
        std::this_thread::sleep_for(50us);
    }
    const bool hasAnswered = session_.talk(lock, [&] {
        try {
            capacity ? void(scriptQueue_.push(texts, capacity)) : scriptQueue_.append(texts);
        } catch (const Error& error) {
            isFull = error.trouble().kind == Trouble::Kind::Full || error.trouble().kind == Trouble::Kind::OutOfMemory;
            if (!isFull) {
                throw;
            }
        }
    });
    --session_.exchanges;
    if (hasAnswered && !isFull) {
        nextId_ += std::ssize(orders);
        totals_.notePeak(backlog);
        return;
    }
    if (!hasAnswered && session_.trouble && session_.trouble->kind == Trouble::Kind::Frozen) {
        unanswered_.insert(unanswered_.end(), orders.begin(), orders.end());
    } else {
        reject(orders, isFull ? Cause::QueueFull : Cause::TimedOut);
    }
}

/// As for a real app, an order that the queue does not take is turned away.
void RedisBackend::reject(std::span<const Order> orders, Cause cause) {
    rejected_ += std::ssize(orders);
    session_.unclaimed = std::max<Count>(0, session_.unclaimed - std::ssize(orders));
    for (const Order& order : orders) {
        session_.book.noteRefused(order);
        state_.moment().report<EventKind::Reject>(0, order, cause);
    }
}

} // namespace ql::redis
