#include "core/lab/search.h"

#include <algorithm>
#include <span>

namespace ql::lab {

namespace {

/// All that the thread would do here is run into a lock that is taken, which changes nothing for anybody.
bool wouldOnlyBlock(const Trace& trace, int step, int thread) {
    for (const TraceStep& later : std::span(trace.steps).subspan(static_cast<std::size_t>(step))) {
        if (later.thread == thread && !later.isLocal) {
            return (later.wanted & trace.steps[step].taken) != 0;
        }
    }
    return false;
}

/// Two threads that do the same work and have not begun are interchangeable.
bool hasFreshTwin(const Trace& trace, int step, int thread) {
    const auto isFresh = [&](int which) {
        return std::ranges::count(std::span(trace.steps).first(static_cast<std::size_t>(step)), which,
                                  &TraceStep::thread) == 0;
    };
    for (int earlier = 0; earlier < thread; ++earlier) {
        if (trace.threads[earlier].twin == trace.threads[thread].twin && isFresh(earlier) && isFresh(thread)) {
            return true;
        }
    }
    return false;
}

} // namespace

std::vector<Alternative> alternativesTo(const Schedule& schedule, const Trace& trace, Equivalents equivalents) {
    const bool skips = equivalents == Equivalents::Once;
    const int last = schedule.choices.empty() ? -1 : schedule.choices.back().step;
    const bool hasDropped = std::ranges::count(schedule.choices, Choice::droppedConnection, &Choice::what) > 0;
    std::vector<Alternative> found;
    for (int index = std::max(last, 0); index < trace.steps.size(); ++index) {
        const TraceStep& step = trace.steps[index];
        if (step.mayDrop && !hasDropped) {
            found.push_back({{index, Choice::droppedConnection}});
        }
        // In both cases the next step offers the same alternatives, at no higher price.
        if (index == last || (skips && ((step.isLocal && !step.isFree) || wouldOnlyBlock(trace, index, step.thread)))) {
            continue;
        }
        if (step.mayCrash) {
            found.push_back({{index, Choice::crash}});
        }
        for (int thread = 0; thread < trace.threads.size(); ++thread) {
            const bool isAble = (step.able >> static_cast<unsigned>(thread) & 1U) != 0 && thread != step.thread;
            if (isAble && !(skips && (wouldOnlyBlock(trace, index, thread) || hasFreshTwin(trace, index, thread)))) {
                found.push_back({{index, thread}, !step.isFree});
            }
        }
    }
    return found;
}

Schedule branched(Schedule schedule, const Choice& choice) {
    std::erase_if(schedule.choices, [&choice](const Choice& earlier) {
        const bool isItsSwitch = choice.what == Choice::droppedConnection && earlier.what >= 0;
        return earlier.step > choice.step || (earlier.step == choice.step && !isItsSwitch);
    });
    schedule.choices.push_back(choice);
    return schedule;
}

} // namespace ql::lab
