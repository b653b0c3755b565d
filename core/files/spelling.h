#pragma once

#include <span>
#include <string>
#include <string_view>

namespace ql {

/// The candidate that `typed` most likely stands for, or an empty text if none is near.
std::string nearestWord(std::string_view typed, std::span<const std::string_view> candidates);

} // namespace ql
