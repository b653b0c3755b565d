#pragma once

#include "core/engine/job.h"
#include "core/lab/finding.h"
#include "core/lab/search.h"
#include "core/lab/task.h"

namespace ql::lab {

/// One schedule with all that there is to see. It ends where it goes wrong, if it does.
struct Replay {
    Schedule schedule;
    Trace trace;
    std::optional<Finding> finding;
};

struct CheckLimits {
    int forcedSwitches = 2;
    /// A program that needs more passes with what has been tried by then.
    Count schedules = 100'000;
    Equivalents equivalents = Equivalents::Once;
};

struct CheckResult {
    enum class Outcome : std::uint8_t { Pass, Faulty, NoVerdict };

    Count schedules = 0;
    /// Every schedule with up to this many has been tried.
    int forcedSwitches = -1;
    bool hasSeveralThreads = false;
    bool hasTriedCrashes = false;
    bool hasTriedDrops = false;
    /// With no finding it has passed. Its trace is empty if the program never got to run.
    Replay failure;

    [[nodiscard]] Outcome outcome() const {
        if (!failure.finding) {
            return Outcome::Pass;
        }
        return faultOf(failure.finding->symptom).empty() ? Outcome::NoVerdict : Outcome::Faulty;
    }
};

/// Runs the program under every schedule within the limits, those with the fewest forced switches first, until
/// one fails. The result does not depend on the computer's speed or its cores. It throws only what `report` does.
CheckResult checkProgram(const Task& task, const QString& code, const JobReport& report = ignoreProgress,
                         const CheckLimits& limits = {});

Replay replayOf(const Task& task, const QString& code, const Schedule& schedule,
                const JobReport& report = ignoreProgress);

} // namespace ql::lab
