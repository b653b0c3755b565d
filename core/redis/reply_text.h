#pragma once

#include "core/redis/connection.h"

namespace ql::redis {

/// A reply as `redis-cli` prints it, as far as a transcript has room.
struct ReplyText {
    static constexpr std::size_t mostLines = 200;
    static constexpr std::size_t longestValue = 1000;

    /// `Raw` is for a text that is meant to be read, as that of `INFO`.
    enum class Style : std::uint8_t { Quoted, Raw };

    explicit ReplyText(const Reply& reply, Style style = Style::Quoted);

    /// Printable. A value that is cut ends with an ellipsis, after its quotes.
    Words lines;
    Count linesLeftOut = 0;
};

} // namespace ql::redis
