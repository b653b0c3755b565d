#include "core/model/bill.h"

namespace ql {

Bill::Bill(OrderId id) {
    static constexpr std::array<Cents, 8> prices{950, 1090, 1180, 820, 740, 560, 490, 320};
    std::uint64_t luck = Draw(0, id, 0, Purpose::Dishes).bits();
    const auto below = [&luck](std::uint64_t bound) {
        const std::uint64_t value = luck % bound;
        luck /= bound;
        return static_cast<std::size_t>(value);
    };

    count_ = 2 + below(3);
    // Each line picks from its own pair of dishes, so no dish stands twice.
    for (std::size_t line = 0; line < count_; ++line) {
        const std::size_t dish = 2 * line + below(2);
        lines_[line] = {static_cast<Dish>(dish), below(3) == 0 ? 2 : 1, prices[dish]};
    }
}

Cents Bill::total() const {
    Cents sum = 0;
    for (const BillLine& line : lines()) {
        sum += line.amount();
    }
    return sum;
}

} // namespace ql
