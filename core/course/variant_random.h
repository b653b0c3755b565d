#pragma once

#include "core/course/variant_code.h"
#include "core/model/random.h"
#include "core/model/units.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace ql {

class VariantRandom {
public:
    explicit VariantRandom(Variant variant) : variant_(variant) {}

    /// Both ends included.
    Count between(Count low, Count high) {
        const std::uint64_t bits = Draw(variant_, ++draws_, 0, Purpose::Variation).bits();
        return low + static_cast<Count>(bits % static_cast<std::uint64_t>(std::max(high, low) - low + 1));
    }
    /// A multiple of `unit` from 0.6 to 1.5 times `value`. Nothing stays nothing.
    Count near(double value, Count unit) {
        const double units = value / static_cast<double>(unit);
        return value == 0 ? 0 : unit * between(std::max(1LL, std::llround(units * 0.6)), std::llround(units * 1.5));
    }

    template <class Item>
    void shuffle(std::vector<Item>& items) {
        for (std::size_t left = items.size(); left > 1; --left) {
            std::swap(items[left - 1], items[static_cast<std::size_t>(between(0, static_cast<Count>(left) - 1))]);
        }
    }

private:
    Variant variant_;
    std::uint32_t draws_ = 0;
};

} // namespace ql
