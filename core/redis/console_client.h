#pragma once

#include "core/redis/console_command.h"
#include "core/redis/reply_text.h"

#include <future>
#include <memory>
#include <optional>

namespace ql::redis {

/// One client of the console, with a connection of its own. Each command runs on a thread that nobody waits for, so
/// no function here blocks, whatever the server does.
class ConsoleClient {
public:
    static constexpr std::size_t largestReply = std::size_t{8} << 20U;

    struct Answer {
        ReplyText text;
        /// The one order that the command has taken off the queue, if so.
        std::optional<std::string> order = std::nullopt;
    };
    struct Stopped {};
    struct TooLarge {};
    using Outcome = std::variant<Answer, Stopped, TooLarge, Trouble>;

    explicit ConsoleClient(Address address);
    ~ConsoleClient();
    ConsoleClient(const ConsoleClient&) = delete;
    ConsoleClient& operator=(const ConsoleClient&) = delete;

    /// Only while it is not busy.
    void send(ConsoleCommand command);
    /// Gives up a blocked command. An order that the server has handed over by then is still the outcome.
    void stop();
    /// Once, when the command has ended.
    [[nodiscard]] std::optional<Outcome> takeOutcome();

    [[nodiscard]] bool isBusy() const { return outcome_.valid(); }
    /// The server has a blocking command, and has not answered at once.
    [[nodiscard]] bool isBlocked() const;

private:
    struct Exchange;

    std::shared_ptr<Exchange> exchange_;
    std::future<Outcome> outcome_;
};

} // namespace ql::redis
