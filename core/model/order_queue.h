#pragma once

#include "core/model/chunked_list.h"
#include "core/model/order.h"

#include <optional>

namespace ql {

/// The orders that wait at one gate, first in, first out.
/// Those that wait from the start are made only when they are looked at, so they take no memory.
class OrderQueue {
public:
    OrderQueue(const Scenario& scenario, HandleId gate)
        : nextInStock_(gate + 1),
          stockLeft_((scenario.orders.waiting + scenario.orders.gates - 1 - gate) / scenario.orders.gates),
          size_(stockLeft_) {}

    [[nodiscard]] Count size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }

    /// Position 0 is the front.
    [[nodiscard]] Order at(const Scenario& scenario, Count position) const {
        if (putBack_ && position-- == 0) {
            return *putBack_;
        }
        if (position < stockLeft_) {
            const Count id = nextInStock_ + position * scenario.orders.gates;
            return makeOrder(scenario, static_cast<OrderId>(id), {});
        }
        return pushed_[static_cast<std::size_t>(position - stockLeft_)];
    }

    /// The front has been in a taxi before. The queue must not be empty.
    [[nodiscard]] bool frontHasReturned() const {
        return putBack_ ? putBack_->wasTaken : stockLeft_ == 0 && firstUntaken_ > 0;
    }

    /// Of the orders that no taxi has taken yet, or `never`.
    [[nodiscard]] Duration oldestArrival() const {
        if (putBack_ && !putBack_->wasTaken) {
            return putBack_->arrivedAt;
        }
        if (stockLeft_ > 0) {
            return {};
        }
        return firstUntaken_ < pushed_.size() ? pushed_[firstUntaken_].arrivedAt : never;
    }

    void push(const Order& order) {
        firstUntaken_ += order.wasTaken && firstUntaken_ == pushed_.size() ? 1U : 0U;
        pushed_.push(order);
        ++size_;
    }

    Order pop(const Scenario& scenario) {
        --size_;
        if (!putBack_ && stockLeft_ == 0) {
            return popPushed();
        }
        const Order order = at(scenario, 0);
        if (putBack_) {
            putBack_.reset();
        } else {
            --stockLeft_;
            nextInStock_ += scenario.orders.gates;
        }
        return order;
    }

    /// Returns one order to the front.
    void putBack(const Order& order) {
        putBack_ = order;
        ++size_;
    }
    /// Calls `visit` with each order that is followed and its position, among the first `depth` that are in memory.
    void visitFollowed(std::size_t depth, auto visit) const {
        if (putBack_ && putBack_->isFollowed) {
            visit(*putBack_, Count{0});
        }
        const Count ahead = size_ - static_cast<Count>(pushed_.size());
        for (std::size_t index = 0; index < std::min(depth, pushed_.size()); ++index) {
            if (pushed_[index].isFollowed) {
                visit(pushed_[index], ahead + static_cast<Count>(index));
            }
        }
    }

    [[nodiscard]] bool frontWasPutBack() const { return putBack_.has_value(); }

    [[nodiscard]] std::size_t ordersInMemory() const { return pushed_.size(); }
    [[nodiscard]] std::size_t copyBytes() const { return pushed_.copyBytes(); }
    bool operator==(const OrderQueue&) const = default;

private:
    Order popPushed() {
        const Order order = pushed_.pop();
        if (firstUntaken_ > 0) {
            --firstUntaken_;
        } else {
            while (firstUntaken_ < pushed_.size() && pushed_[firstUntaken_].wasTaken) {
                ++firstUntaken_;
            }
        }
        return order;
    }

    std::optional<Order> putBack_;
    Count nextInStock_;
    Count stockLeft_;
    ChunkedList<Order> pushed_;
    /// Its position in `pushed_`, or the size of that.
    std::size_t firstUntaken_ = 0;
    Count size_;
};

} // namespace ql
