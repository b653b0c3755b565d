#pragma once

#include "core/course/playfield.h"

namespace ql {

/// One line of Python, and what running it does.
struct Statement {
    enum class Does : std::uint8_t {
        Nothing, ///< as `try:`, at which no thread stops
        Acquire,
        Release,
        Lock,
        Append,
        Pop,       ///< a fault if the queue is empty
        PopOrNone, ///< never one
        IfNone,
        Process,
    };
    Does does = Does::Nothing;
    const char* code = "";
    /// What it acquires or releases.
    std::size_t semaphore = 0;
    /// It is the last in a `with lock:` block.
    bool unlocks = false;
    /// Where `IfNone` goes without an order, and `Process` after an error. With none, `Process` never fails.
    std::optional<std::size_t> detour = std::nullopt;
    /// If that is not the line below, or the first after the last.
    std::optional<std::size_t> next = std::nullopt;
};

/// Threads that share a queue, some semaphores and at most one lock. Each routine is the body of a loop.
struct SemaphoreProgram {
    /// So many come after those that wait at the start.
    static constexpr Count newOrders = 3;

    /// Empty if orders arrive by themselves.
    std::vector<Statement> app;
    std::vector<Statement> taxi;
    /// With their counts at the start.
    QList<std::pair<QString, int>> semaphores;
};

/// Where such a program stands. The app's thread has the id `producerId`.
class SemaphoreState {
public:
    SemaphoreState(SemaphoreProgram program, Count taxis, Count waiting);

    [[nodiscard]] std::vector<Move> moves() const;
    /// A `Crash` is an error in `Process`.
    void make(const Move& move);
    [[nodiscard]] std::optional<Fault> fault() const;
    [[nodiscard]] std::string key() const;

    [[nodiscard]] const SemaphoreProgram& program() const { return *program_; }
    [[nodiscard]] WorkerId highestId() const { return static_cast<WorkerId>(threads_.size() - 1); }
    /// Null once the thread has finished.
    [[nodiscard]] const Statement* nextOf(WorkerId id) const;
    [[nodiscard]] bool canStep(WorkerId id) const;
    /// 0 for none.
    [[nodiscard]] OrderId orderOf(WorkerId id) const { return threads_[id].order; }
    [[nodiscard]] OrderId lastTaken() const { return lastTaken_; }
    [[nodiscard]] OrderId lastSent() const { return lastSent_; }
    [[nodiscard]] Listing listing() const;

private:
    struct Thread {
        std::size_t line = 0;
        OrderId order = 0;
    };

    [[nodiscard]] const std::vector<Statement>& routineOf(WorkerId id) const;
    [[nodiscard]] std::optional<WorkerId> firstAbleToStep() const;
    [[nodiscard]] bool isDeadlocked() const;
    /// Returns whether it takes its detour.
    bool run(const Statement& statement, WorkerId id);

    std::shared_ptr<const SemaphoreProgram> program_;
    std::vector<Thread> threads_;
    std::vector<int> counts_;
    std::optional<WorkerId> lockHolder_;
    /// The queue holds the orders between these two.
    OrderId lastTaken_ = 0;
    OrderId lastSent_;
    OrderId lastOfAll_;
    bool hasPoppedNothing_ = false;
};

/// With the scenario's taxis, and the orders that wait in it.
std::unique_ptr<Playfield> playfieldOf(SemaphoreProgram program, const Scenario& scenario);

} // namespace ql
