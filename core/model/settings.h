#pragma once

#include "core/model/scenario.h"

#include <optional>
#include <span>
#include <string_view>

namespace ql {

enum class ValueKind : std::uint8_t { Whole, Number, Rate, Share, Seconds, Switch, Choice, ClockTime };

/// The values that a key accepts. Switches and choices count from 0, clock times in seconds.
struct Domain {
    ValueKind kind = ValueKind::Whole;
    double min = 0;
    double max = 0;
    std::span<const std::string_view> choices = {};

    [[nodiscard]] bool contains(double value) const;
    /// How many a value keeps. Empty if it keeps all.
    [[nodiscard]] std::optional<int> decimals() const;
    /// What a run makes of a value that it contains.
    [[nodiscard]] double rounded(double value) const;
    /// Only a file may have other values, as files with more decimals must go on opening.
    [[nodiscard]] bool containsExactly(double value) const { return contains(value) && rounded(value) == value; }
};

constexpr Domain oneOf(std::span<const std::string_view> choices) {
    return {ValueKind::Choice, 0, static_cast<double>(choices.size() - 1), choices};
}

/// One single-valued key of a scenario.
/// The file reader and writer, the editor and the sweep all work from this one table.
struct Setting {
    std::string_view key;
    Domain domain;
    /// Empty if the setting is left out.
    std::optional<double> (*get)(const Scenario&) = nullptr;
    /// The value must be in the domain. Only an optional setting may be set to nothing.
    void (*set)(Scenario&, std::optional<double>) = nullptr;

    [[nodiscard]] bool isOptional() const { return !get(Scenario{}).has_value(); }
    /// The part before the dot, if there is one.
    [[nodiscard]] std::string_view section() const;
    [[nodiscard]] std::string_view name() const;
};

/// The one setting that may also be a list.
inline constexpr std::string_view orderRateKey = "orders.per_minute";

std::span<const Setting> settings();
const Setting* findSetting(std::string_view key);

/// The first setting that is not among `keys` and does not have its default, or null.
const Setting* firstSettingOutside(std::span<const std::string_view> keys, const Scenario& scenario);

namespace domains {
extern const Domain moment;
extern const Domain length;
extern const Domain orderRate;
extern const Domain workerRate;
extern const Domain workerCount;
} // namespace domains

} // namespace ql
