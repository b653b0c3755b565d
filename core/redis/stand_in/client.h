#pragma once

#include "core/redis/stand_in/request_reader.h"
#include "core/redis/stand_in/value.h"

#include <chrono>
#include <set>

namespace ql::redis::stand_in {

/// What the stand-in keeps of one connection.
struct Client {
    using Clock = std::chrono::steady_clock;

    struct Wait {
        Request request;
        /// So many of its first arguments are the lists that it waits for.
        std::size_t keys;
        Clock::time_point deadline;
    };

    struct Transaction {
        std::vector<Request> requests;
        std::size_t bytes = 0;
        bool isSpoiled = false;
    };

    [[nodiscard]] Allowance allowance() const { return knowsPassword ? withPassword : withoutPassword; }
    /// One that has left too much unread gets nothing more, and is hung up on.
    void send(const Value& value) {
        isLeaving = isLeaving || output.size() > allowance().bytes;
        if (!isLeaving) {
            value.appendTo(output, protocol);
        }
    }

    std::size_t id = 0;
    std::string name = {};
    Protocol protocol = Protocol::Resp2;
    bool knowsPassword = false;
    /// Its connection is to end once `output` has been sent.
    bool isLeaving = false;
    RequestReader input = {};
    std::string output = {};
    std::optional<Wait> wait = {};
    std::optional<Transaction> transaction = {};
    std::set<std::string> watched = {};
    bool hasWatchedChanged = false;
};

} // namespace ql::redis::stand_in
