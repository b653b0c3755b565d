#pragma once

#include <bit>
#include <cstdint>
#include <numbers>

namespace ql {

/// Stored scenarios replay through these values: add to the end only.
enum class Purpose : std::uint8_t {
    ArrivalGap,
    Broken,
    ServiceTime,
    Failure,
    Jitter,
    Crash,
    CrashMoment,
    Duplicate,
    Reorder,
    Dishes,
    Variation,
    Gate,
};

/// One random value, derived from what it is for and not from a shared stream. So a change to one
/// part of a scenario leaves the other parts' luck alone, and every platform draws the same.
class Draw {
public:
    constexpr Draw(std::uint64_t seed, std::uint32_t order, std::uint16_t attempt, Purpose purpose)
        : bits_(mix(mix(seed) ^ (std::uint64_t{order} << 32U | std::uint64_t{attempt} << 8U |
                                 static_cast<std::uint64_t>(purpose)))) {}

    [[nodiscard]] constexpr std::uint64_t bits() const { return bits_; }

    /// In [0, 1).
    [[nodiscard]] constexpr double uniform() const {
        return static_cast<double>(static_cast<std::int64_t>(bits_ >> 11U)) * 0x1p-53;
    }

    /// With mean 1, and below 37.
    [[nodiscard]] constexpr double exponential() const { return -naturalLog(1.0 - uniform()); }

    /// Good to about 1e-11. `std::log` may differ between platforms in its last digit.
    static constexpr double naturalLog(double x) {
        // Split x into 2^exponent times a mantissa near 1, where the series converges fast.
        constexpr auto rootHalf = std::bit_cast<std::int64_t>(std::numbers::sqrt2 / 2);
        const std::int64_t exponent = (std::bit_cast<std::int64_t>(x) - rootHalf) >> 52;
        const auto mantissa = std::bit_cast<double>(std::bit_cast<std::int64_t>(x) - (exponent << 52));
        const double z = (mantissa - 1) / (mantissa + 1);
        const double z2 = z * z;
        const double z4 = z2 * z2;
        const double series =
            (1 + z2 * (1.0 / 3)) + z4 * ((1.0 / 5 + z2 * (1.0 / 7)) + z4 * (1.0 / 9 + z2 * (1.0 / 11)));
        return static_cast<double>(exponent) * std::numbers::ln2 + 2 * z * series;
    }

private:
    /// The SplitMix64 step.
    static constexpr std::uint64_t mix(std::uint64_t x) {
        x += 0x9e3779b97f4a7c15ULL;
        x = (x ^ (x >> 30U)) * 0xbf58476d1ce4e5b9ULL;
        x = (x ^ (x >> 27U)) * 0x94d049bb133111ebULL;
        return x ^ (x >> 31U);
    }

    std::uint64_t bits_;
};

} // namespace ql
