#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QStringList>

#include <algorithm>
#include <cstdint>
#include <vector>

namespace ql::lab {

/// Threads count from 0, in the order in which the driver adds them.
inline constexpr int noThread = -1;

/// Where a schedule departs from the usual one, in which a thread runs until it blocks and then the first that can.
struct Choice {
    static constexpr int crash = -1;
    static constexpr int droppedConnection = -2;

    int step = 0;
    /// The thread that takes this step, or one of the two above.
    int what = 0;
};

struct Schedule {
    int caseNumber = 0;
    /// In the order of their steps.
    std::vector<Choice> choices = {};

    [[nodiscard]] bool has(int what) const { return std::ranges::count(choices, what, &Choice::what) > 0; }
};

/// One thread's run from one switch point to the next. That of a crash has no thread.
struct TraceStep {
    int thread = noThread;
    /// 0 if it runs nothing of the student's.
    int line = 0;
    /// The thread before it had blocked or ended, so no switch here is forced.
    bool isFree = false;
    bool mayCrash = false;
    bool mayDrop = false;
    /// One bit for each thread that could have taken it.
    std::uint32_t able = 0;
    /// One bit for each lock or semaphore: those that are not free before it, and the one that it begins by acquiring.
    std::uint32_t taken = 0;
    std::uint32_t wanted = 0;
    /// The same bits, and one each for the program's data and for the driver's. Steps that share none commute.
    std::uint32_t touched = 0;

    [[nodiscard]] bool isLocal() const { return touched == 0; }
};

/// What the runtime has seen happen. The comments name its words and its numbers.
struct Note {
    enum class Kind : std::uint8_t {
        Called,   ///< function, arguments
        Returned, ///< result
        Raised,   ///< type
        Expected, ///< what, got, wanted
        Server,   ///< length of the list, blocked clients
        Quiet,    ///< a thread that waits with a timeout, or -1
        Crashed,
        Dropped, ///< command
        Spins,   ///< line
        Naps,    ///< line
        Ended,
        Failed,         ///< type, message; line
        Missing,        ///< name
        WaitsInSetup,   ///< line
        UnknownCommand, ///< command; line
        OwnThread,      ///< class; line
        DriverError,    ///< message
        NotRepeatable,
        // Only in a replay. Each of the first eight has the name of its lock, condition, semaphore or event.
        Acquired,
        Released,
        Waits,
        Woke,
        TimedOut,
        Notified, ///< the threads that it wakes
        Set,
        Cleared,
        Commanded, ///< command, reply
        Printed,   ///< text
        Flooded,
        // Only in a rush.
        Started,
        Blocks,
        NotAnOrder, ///< value
    };

    /// In a rush, milliseconds since its start.
    int step = 0;
    int thread = noThread;
    Kind kind = Kind::Ended;
    /// Values are as Python writes them, so an order has its quotes.
    QStringList words = {};
    QList<int> numbers = {};

    /// For the kinds whose first number is a line of the program.
    [[nodiscard]] int line() const { return std::max(0, numbers.value(0)); }
};

struct ThreadState {
    enum class Doing : std::uint8_t {
        NotBegun,
        Running,
        /// What it waited for has come, but it has not run since.
        Woken,
        ForLock,
        ForPermit,
        OnCondition,
        OnEvent,
        OnServer,
        Sleeping,
        Spinning,
        InDriver,
        UntilQuiet,
        Finished,
        Dead,
    };

    Doing doing = Doing::NotBegun;
    /// The one that it runs next, or waits in. 0 outside the student's code.
    int line = 0;
    QString waitsOn = {};
    /// The strings in its local variables.
    QStringList has = {};
};

struct PrimitiveState {
    enum class Kind : std::uint8_t { Mutex, ConditionVariable, Semaphore, Flag };

    QString name;
    Kind kind = Kind::Mutex;
    /// Of a condition: the name of its lock. Otherwise its own.
    QString lock = {};
    /// Free permits, or whether an event is set.
    int value = 0;
    QList<int> holders = {};
};

using NamedValues = QList<std::pair<QString, QString>>;

/// The student's program between two steps.
struct ProgramState {
    QList<ThreadState> threads;
    QList<PrimitiveState> primitives;
    NamedValues fields;
    NamedValues lists;
    /// The strings in the object or in the task's list, and those in any list on the server.
    QStringList queued;
    QStringList stored;
};

struct TraceThread {
    /// "taxi-1", "producer", "producer-2".
    QString name;
    /// The first thread that does the same work, which may be itself.
    int twin = 0;

    [[nodiscard]] bool isTaxi() const { return name.startsWith(u"taxi"); }
    [[nodiscard]] int number() const { return std::max(1, name.section(u'-', 1).toInt()); }
};

/// One case, run under one schedule.
struct Trace {
    QList<TraceThread> threads;
    QJsonArray promises;
    QList<TraceStep> steps;
    QList<Note> notes;
    /// Only in a replay: one before each step, and one after the last.
    QList<ProgramState> states;
};

Trace readTrace(const QJsonObject& reply);
Note readNote(const QJsonArray& entry);

/// An order without Python's quotes.
QString unquoted(const QString& value);

} // namespace ql::lab
