#pragma once

#include "core/redis/stand_in/allowance.h"

#include <optional>
#include <string>
#include <vector>

namespace ql::redis::stand_in {

using Request = std::vector<std::string>;

/// Cuts a client's bytes into requests. Unlike hiredis's reader, it reserves nothing on the strength of a stated
/// length.
class RequestReader {
public:
    void feed(std::string_view bytes);
    /// Empty until a whole one has come. Throws `CommandError`, after which the rest cannot be read.
    std::optional<Request> next(Allowance allowance);
    [[nodiscard]] std::size_t unread() const { return bytes_.size() - position_; }

private:
    /// Of a line such as `$5`.
    std::optional<std::size_t> readLength(char mark, std::size_t most);

    std::string bytes_;
    std::size_t position_ = 0;
    Request request_;
    std::size_t requestBytes_ = 0;
    std::optional<std::size_t> words_;
    std::optional<std::size_t> wordLength_;
};

} // namespace ql::redis::stand_in
