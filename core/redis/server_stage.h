#pragma once

#include "core/redis/client_taxis.h"

#include <map>

namespace ql::redis {

/// What a stage shows of the server: the list, the dead letters, and the taxis of other processes.
/// What those do comes from the server's log. All of it expects the run's lock.
class ServerStage {
public:
    explicit ServerStage(Session& session) : session_(session), clients_(session) {}

    /// Where the next look should go on reading the log. Empty before the first.
    [[nodiscard]] std::optional<Count> logged() const { return logged_; }
    /// `firstForeignId` is the id that an order would get which this process pushed next.
    /// `ownTaxis` is the highest number among its taxis.
    void advance(View view, Count firstForeignId, WorkerId ownTaxis);

    /// The log has not been enough to keep the list of dead letters right.
    [[nodiscard]] bool needsDeadLetters() const { return areLettersStale_; }
    void setDeadLetters(std::vector<Message> letters);

    /// What they do shows with the next look.
    [[nodiscard]] ClientTaxis& clients() { return clients_; }

    void describe(Snapshot& snapshot) const;
    [[nodiscard]] const View& view() const { return view_; }
    /// The first few.
    [[nodiscard]] std::vector<Message> deadTexts() const;

private:
    void placeOthers(const View& view, WorkerId ownTaxis);
    [[nodiscard]] std::vector<OtherTaxi> workersIn(const View& view) const;
    void noteChanges(const std::vector<OtherTaxi>& before);
    void noteRemoval(const View& view);
    void replay(const LogEntry& entry);
    void dateWaitingOrders(View& view);
    void listDeadLetters();
    void note(EventKind kind, WorkerId worker, const Order& order = {}, Cause cause = Cause::None,
              std::int64_t value = 0);

    Session& session_;
    ClientTaxis clients_;
    View view_;
    std::optional<Count> logged_;
    WallClock::time_point seenAt_;
    /// In order of their numbers.
    std::vector<OtherTaxi> others_;
    /// The rank of the last plain client that blocked. The server wakes them in that order, and they line up behind the
    /// pool.
    int lastClientRank_ = limits::workers;
    /// By `Counts::nextId`: when every new order with a lower id had been pushed.
    std::map<Count, Duration> pushedBy_;
    std::map<OrderId, Duration> returnedAt_;

    struct Letter {
        Message message;
        /// On the run's clock.
        Duration at{};
    };
    std::map<OrderId, Letter> letters_;
    ChunkedList<DeadLetter> listed_;
    bool isListStale_ = false;
    bool areLettersStale_ = true;
};

} // namespace ql::redis
