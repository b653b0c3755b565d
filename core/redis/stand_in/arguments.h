#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace ql::redis::stand_in {

/// A command's name, and then its arguments.
using Arguments = std::span<const std::string>;

std::string lowered(std::string_view word);
/// As strictly as Redis reads them, and the same in every locale.
std::optional<std::int64_t> wholeIn(std::string_view word);
std::optional<double> decimalIn(std::string_view word);
std::string decimalText(double number);
/// Throws `CommandError`.
std::int64_t requireWhole(std::string_view word);
std::size_t requireCount(std::string_view word, const char* complaint);

/// The places from `first` up to `end`.
struct Stretch {
    std::ptrdiff_t first = 0;
    std::ptrdiff_t end = 0;

    /// Both places are included, and a negative one counts from the end.
    static Stretch between(std::int64_t start, std::int64_t stop, std::size_t size);
};

} // namespace ql::redis::stand_in
