#pragma once

#include <cstddef>

namespace ql::redis::stand_in {

/// What one client may send in a request, or leave unread of its replies.
struct Allowance {
    std::size_t bytes;
    std::size_t words;
};

inline constexpr Allowance withPassword{std::size_t{64} << 20U, 1'000'000};
inline constexpr Allowance withoutPassword{std::size_t{16} << 10U, 10};
inline constexpr std::size_t usualMemory = std::size_t{512} << 20U;
/// Twice the most workers, and room for the window's own. They share the files that one process may open.
inline constexpr std::size_t mostClients = 600;

} // namespace ql::redis::stand_in
