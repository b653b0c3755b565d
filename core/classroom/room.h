#pragma once

#include "core/classroom/door.h"
#include "core/classroom/placed_orders.h"
#include "core/classroom/poll.h"

#include <QJsonObject>
#include <mutex>

namespace ql::classroom {

/// What every browser shows of a poll.
struct Board {
    enum class Phase : std::uint8_t { Open, Closed, Revealed };

    /// Null while nothing is asked.
    std::shared_ptr<const Poll> poll = nullptr;
    /// Another number drops the votes.
    int round = 0;
    Phase phase = Phase::Open;
    /// The question by language, and once it is revealed its key.
    QJsonObject texts = {};
};

enum class Kitchen : std::uint8_t { Closed, Paused, Open };

/// A class in its browsers: all that they may see and do. The server's thread calls `serve`, and the window's the rest.
/// It keeps no name and no address with an answer, and writes nothing to disk.
class Room {
public:
    static constexpr Allowance answers{5, std::chrono::seconds{1}};
    static constexpr Allowance orders{3, std::chrono::seconds{10}};
    /// A locked phone still counts for so long.
    static constexpr std::chrono::minutes patience{10};

    struct Attendance {
        bool hasHadAVisitor = false;
        Count present = 0;
        Count voters = 0;

        bool operator==(const Attendance&) const = default;
    };

    /// `words` are the page's own, by language. `notify` is called on the server's thread when a browser has
    /// joined, answered or ordered.
    Room(const QJsonObject& words, std::function<void()> notify);

    Reply serve(const Request& request, Clock::time_point now);

    [[nodiscard]] const QString& code() const { return door_.code(); }
    [[nodiscard]] Attendance attendance(Clock::time_point now) const;
    void show(Board board);
    [[nodiscard]] std::vector<std::shared_ptr<const Vote>> votes() const;

    void setKitchen(Kitchen kitchen);
    /// Who has ordered since the last call, once for each order.
    std::vector<SeatId> takeOrders();
    /// `owners` has a seat for each order, or -1.
    void report(const std::vector<PlacedOrder>& placed, const std::vector<SeatId>& owners);

private:
    struct Seat {
        Clock::time_point seenAt;
        Allowance answersLeft = answers;
        Allowance ordersLeft = orders;
        std::shared_ptr<const Vote> vote = nullptr;
        /// The latest few, newest first.
        std::vector<PlacedOrder> placed = {};
    };

    Reply join(const Request& request, const QJsonObject& sent, Clock::time_point now);
    Reply answer(SeatId seat, const QJsonObject& sent, Clock::time_point now, std::unique_lock<std::mutex>& lock);
    Reply order(SeatId seat, Clock::time_point now);
    [[nodiscard]] Reply stateOf(const Seat& seat, const QJsonObject& sent, Clock::time_point now) const;

    QHash<QByteArray, Reply> files_;
    std::function<void()> notify_;
    mutable std::mutex mutex_;
    Door door_;
    std::vector<Seat> seats_;
    Board board_;
    /// Of the board. A browser that has this one is not sent its texts again.
    int edition_ = 0;
    Kitchen kitchen_ = Kitchen::Closed;
    std::vector<SeatId> newOrders_;
};

} // namespace ql::classroom
