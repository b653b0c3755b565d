#pragma once

#include "core/lab/trace.h"

#include <deque>
#include <unordered_map>

namespace ql::lab {

/// How often schedules that cannot differ in their outcome are tried.
enum class Equivalents : std::uint8_t { Once, Each };

/// The schedules of one case, found as they are tried: first those with no forced switch, then one, and so on.
class ScheduleTree {
public:
    ScheduleTree(int caseNumber, int mostSwitches, Equivalents equivalents)
        : open_{{caseNumber}}, mostSwitches_(mostSwitches), skips_(equivalents == Equivalents::Once) {}

    /// Those that are known, and need no more forced switches than are allowed by now.
    [[nodiscard]] const std::deque<Schedule>& open() const { return open_; }
    [[nodiscard]] qsizetype untried() const { return std::ssize(open_) + std::ssize(later_); }
    /// Replaces the first open schedule, whose trace this is, with those that depart from it.
    void branchOut(const Trace& trace);
    void allowOneMoreSwitch();

private:
    /// Whether nobody has made this move from this state with so few forced switches.
    bool claim(std::uint64_t move, int switches);
    void offer(std::uint64_t move, const Schedule& schedule, const Choice& choice, bool isForced);
    /// A crash, and the other threads, in place of that step.
    [[nodiscard]] std::vector<int> alternativesTo(const Trace& trace, int index) const;

    std::deque<Schedule> open_;
    std::vector<std::pair<std::uint64_t, Schedule>> later_;
    std::unordered_map<std::uint64_t, int> claims_;
    int switches_ = 0;
    int mostSwitches_;
    bool skips_;
};

/// It is the same up to the choice, and the usual one after it.
Schedule branched(Schedule schedule, const Choice& choice);

} // namespace ql::lab
