#pragma once

#include "core/lab/python_error.h"
#include "core/lab/python_finder.h"
#include "core/lab/trace.h"

#include <optional>
#include <string_view>

namespace ql::lab {

/// What went wrong. The comments name the fields of `Finding` that say more.
enum class Symptom : std::uint8_t {
    Exception,      ///< error
    MissingName,    ///< subject
    WrongResult,    ///< subject: the call; got, wanted
    WrongException, ///< subject: the call; got
    WrongArgument,  ///< subject: the function; got, wanted
    NotAnOrder,     ///< subject
    NotOneProcessed,
    WrongThread,    ///< subject: the order
    LeftEarly,      ///< of `join`
    ErrorSwallowed, ///< subject: the call
    TooFewBlocked,  ///< got, wanted
    NeverBilled,    ///< subject: the call
    LostOrder,      ///< subject
    NotStored,      ///< subject: the call
    DoubledOrder,   ///< subject
    Stuck,          ///< subject: the call; wanted: an order that waits for it
    WaitsInSetup,
    OnlyTimeoutWakes,
    SleepsInALoop,
    SpinsInALoop,
    TwoLeaders,
    NobodyWatches,
    WorksInTurn,
    OverCapacity,   ///< wanted
    TooManyBlocked, ///< got, wanted
    EndlessLoop,
    Frozen,
    // From here on there is no verdict.
    UnknownCommand, ///< subject
    OwnThread,      ///< subject
    NotRepeatable,
    PythonEnded,
    NoPython,    ///< python
    DriverError, ///< subject
    CannotWrite, ///< subject
};

/// The classic mistake behind a symptom.
enum class Mistake : std::uint8_t {
    Unknown,
    IfForWhile,
    MissingNotify,
    WrongWaiter,
    LockOrder,
    LockKept,
    CheckThenAct,
    Polling,
    LeakedPermit,
    ProcessingBeforePromoting,
    EarlyAcknowledgement,
    NotRecovered,
    NotAcknowledged,
    NeedlessWait,
    UnsharedLock,
};

struct Diagnosis {
    Mistake mistake = Mistake::Unknown;
    int thread = noThread;
    int line = 0;
    /// The lock, condition or semaphore at its heart.
    QString primitive = {};
    /// For locks in the wrong order: the thread that needs the lock. For a check, the thread that came between.
    int otherThread = noThread;
    int otherLine = 0;
};

struct Finding {
    Symptom symptom = Symptom::Exception;
    int thread = noThread;
    QString subject = {};
    QString got = {};
    QString wanted = {};
    int line = 0;
    /// The last one that it takes to show this.
    int step = -1;
    PythonError error = {};
    Python python = {};
    Diagnosis diagnosis = {};
};

/// Its `fault` in `queuelab try`. Empty if it allows no verdict.
std::string_view faultOf(Symptom symptom);
/// Its `mistake` there. Empty if it is unknown.
std::string_view nameOf(Mistake mistake);

/// What a note says, if it is one that ends a run by itself.
std::optional<Finding> findingIn(const Note& note);

/// Ends a check that cannot go on.
class Obstacle : public std::exception {
public:
    explicit Obstacle(Finding cause) : finding(std::make_shared<Finding>(std::move(cause))) {}

    [[nodiscard]] const char* what() const noexcept override { return "the check cannot go on"; }

    std::shared_ptr<const Finding> finding;
};

} // namespace ql::lab
