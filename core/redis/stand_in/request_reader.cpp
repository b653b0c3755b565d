#include "core/redis/stand_in/request_reader.h"

#include "core/redis/stand_in/arguments.h"
#include "core/redis/stand_in/value.h"

#include <utility>

namespace ql::redis::stand_in {

void RequestReader::feed(std::string_view bytes) {
    if (position_ >= unread()) {
        bytes_ = bytes_.substr(std::exchange(position_, 0));
    }
    bytes_ += bytes;
}

std::optional<Request> RequestReader::next(Allowance allowance) {
    while (words_.value_or(0) == 0) { // Redis skips an empty request too.
        if (words_ = readLength('*', allowance.words); !words_) {
            return std::nullopt;
        }
    }
    while (request_.size() < *words_) {
        if (!wordLength_) {
            wordLength_ = readLength('$', allowance.bytes - requestBytes_);
        }
        if (!wordLength_ || unread() < *wordLength_ + 2) {
            return std::nullopt;
        }
        if (bytes_.compare(position_ + *wordLength_, 2, "\r\n") != 0) {
            throw CommandError{"ERR Protocol error: a word is longer than stated"};
        }
        request_.push_back(bytes_.substr(position_, *wordLength_));
        position_ += *wordLength_ + 2;
        requestBytes_ += *wordLength_;
        wordLength_.reset();
    }
    words_.reset();
    requestBytes_ = 0;
    return std::exchange(request_, {});
}

std::optional<std::size_t> RequestReader::readLength(char mark, std::size_t most) {
    constexpr std::size_t longestLine = 24;
    const std::string_view head = std::string_view(bytes_).substr(position_, longestLine);
    if (!head.empty() && head.front() != mark) {
        throw CommandError{std::string("ERR Protocol error: expected '") + mark + '\''};
    }
    const std::size_t end = head.find("\r\n");
    if (end == std::string_view::npos && head.size() < longestLine) {
        return std::nullopt;
    }
    const std::size_t length = requireCount(head.substr(1, end - 1), "ERR Protocol error: invalid length");
    if (length > most) {
        throw CommandError{"ERR Protocol error: this request is too large for QueueLab's stand-in"};
    }
    position_ += end + 2;
    return length;
}

} // namespace ql::redis::stand_in
