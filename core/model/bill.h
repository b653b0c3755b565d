#pragma once

#include "core/model/order.h"

#include <array>
#include <span>

namespace ql {

enum class Dish : std::uint8_t { Pizza, Noodles, Curry, Dumplings, Salad, Soup, Strudel, Lemonade };

struct BillLine {
    Dish dish = Dish::Pizza;
    int quantity = 0;
    Cents price = 0;
    [[nodiscard]] Cents amount() const { return quantity * price; }
};

/// What the guest ordered. It follows from the order's id, so it needs no storage.
class Bill {
public:
    explicit Bill(OrderId id);

    [[nodiscard]] std::span<const BillLine> lines() const { return {lines_.data(), count_}; }
    [[nodiscard]] Cents total() const;

private:
    std::array<BillLine, 4> lines_{};
    std::size_t count_ = 0;
};

} // namespace ql
