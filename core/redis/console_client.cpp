#include "core/redis/console_client.h"

#include "core/files/strings.h"
#include "core/redis/blocked_clients.h"

#include <atomic>
#include <thread>

namespace ql::redis {

namespace {

ConsoleClient::Answer answerTo(const ConsoleCommand& command, const Reply& reply, const std::string& queueKey) {
    const bool isInfo = toQString(command.words.front()).toUpper() == u"INFO";
    ConsoleClient::Answer answer{ReplyText(reply, isInfo ? ReplyText::Style::Raw : ReplyText::Style::Quoted)};
    if (!command.takesOrders || reply.isNil) {
        return answer;
    }
    if (reply.type == Reply::Type::Text) {
        answer.order = reply.text;
    } else if (command.mayBlock && reply.items.size() == 2 && reply.items[0].text == queueKey) {
        answer.order = reply.items[1].text;
    }
    return answer;
}

} // namespace

/// What a command's thread uses. It may outlive the client.
struct ConsoleClient::Exchange {
    explicit Exchange(Address address) : connection(std::move(address)) { connection.keepName(hiddenName); }

    Outcome carryOut(const ConsoleCommand& command) {
        bool hasGivenUp = false;
        try {
            if (command.mayBlock) { // The silence after it does not show that the server is alive.
                connection.callIfAllowed({"PING"});
            }
            connection.send({&command.words, 1});
            hasGivenUp = command.mayBlock && !awaitReply();
            const std::optional<Reply> reply = connection.receiveAtMost(largestReply);
            if (hasGivenUp) {
                connection.disconnect();
            }
            return reply ? Outcome(answerTo(command, *reply, connection.address().key("orders"))) : TooLarge{};
        } catch (const Error& error) {
            return hasGivenUp && error.trouble().kind == Trouble::Kind::Unreachable ? Outcome(Stopped{})
                                                                                    : error.trouble();
        }
    }

    /// False if it was stopped. Hanging up only one half lets a reply through that is on its way.
    bool awaitReply() {
        constexpr std::chrono::milliseconds pause{5};
        constexpr int pausesOfARoundTrip = 10;
        for (std::int64_t pauses = 0; !os::isReadable(connection.socket()) && !isStopWanted; ++pauses) {
            isBlocked = pauses >= pausesOfARoundTrip;
            std::this_thread::sleep_for(pause);
        }
        isBlocked = false;
        if (isStopWanted) {
            os::finishSending(connection.socket());
            return false;
        }
        return true;
    }

    Connection connection;
    std::atomic<bool> isStopWanted = false;
    std::atomic<bool> isBlocked = false;
};

ConsoleClient::ConsoleClient(Address address) : exchange_(std::make_shared<Exchange>(std::move(address))) {}

ConsoleClient::~ConsoleClient() {
    stop();
    exchange_->connection.close();
}

void ConsoleClient::send(ConsoleCommand command) {
    exchange_->isStopWanted = false;
    std::packaged_task<Outcome()> task(
        [exchange = exchange_, sent = std::move(command)] { return exchange->carryOut(sent); });
    std::future<Outcome> outcome = task.get_future();
    std::thread(std::move(task)).detach();
    outcome_ = std::move(outcome);
}

void ConsoleClient::stop() {
    exchange_->isStopWanted = true;
}

std::optional<ConsoleClient::Outcome> ConsoleClient::takeOutcome() {
    if (!isBusy() || outcome_.wait_for(Duration{}) != std::future_status::ready) {
        return std::nullopt;
    }
    return outcome_.get();
}

bool ConsoleClient::isBlocked() const {
    return exchange_->isBlocked;
}

} // namespace ql::redis
