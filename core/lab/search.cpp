#include "core/lab/search.h"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>
#include <span>

namespace ql::lab {

namespace {

/// All that the thread would do here is run into a lock that is taken, which changes nothing for anybody.
bool wouldOnlyBlock(const Trace& trace, int step, int thread) {
    for (const TraceStep& later : std::span(trace.steps).subspan(static_cast<std::size_t>(step))) {
        if (later.thread == thread && !later.isLocal()) {
            return (later.wanted & trace.steps[step].taken) != 0;
        }
    }
    return false;
}

/// Names a state by what each thread has done after what, so that the order of steps that commute does not matter.
/// Nor does it matter which of two twins has done what.
class History {
public:
    explicit History(const Trace& trace) {
        for (const TraceThread& thread : trace.threads) {
            threads_.push_back(mixed(1, static_cast<std::uint64_t>(thread.twin)));
        }
    }

    void add(const TraceStep& step, bool isDropped) {
        std::uint64_t& own = step.thread == noThread ? crash_ : threads_[static_cast<std::size_t>(step.thread)];
        own = mixed(own, isDropped ? 2 : 3);
        for (std::uint32_t left = step.touched; left != 0; left &= left - 1) {
            own = mixed(own, things_[static_cast<std::size_t>(std::countr_zero(left))]);
        }
        for (std::uint32_t left = step.touched; left != 0; left &= left - 1) {
            things_[static_cast<std::size_t>(std::countr_zero(left))] = own;
        }
    }

    /// This state, with the thread that goes next, or a crash.
    [[nodiscard]] std::uint64_t moveOf(int thread) const {
        return mixed(std::reduce(threads_.begin(), threads_.end(), crash_),
                     thread < 0 ? 0 : threads_[static_cast<std::size_t>(thread)]);
    }

private:
    /// The finaliser of SplitMix64.
    static std::uint64_t mixed(std::uint64_t hash, std::uint64_t more) {
        hash = (hash * 0x9E3779B97F4A7C15U) + more;
        hash = (hash ^ (hash >> 30U)) * 0xBF58476D1CE4E5B9U;
        hash = (hash ^ (hash >> 27U)) * 0x94D049BB133111EBU;
        return hash ^ (hash >> 31U);
    }

    std::vector<std::uint64_t> threads_;
    std::array<std::uint64_t, 32> things_{};
    std::uint64_t crash_ = 0;
};

} // namespace

void ScheduleTree::branchOut(const Trace& trace) {
    const Schedule schedule = std::move(open_.front());
    open_.pop_front();
    const int last = schedule.choices.empty() ? -1 : schedule.choices.back().step;
    const auto drop = std::ranges::find(schedule.choices, Choice::droppedConnection, &Choice::what);
    const int droppedAt = drop == schedule.choices.end() ? -1 : drop->step;
    History history(trace);
    for (int index = 0; index < trace.steps.size(); ++index) {
        const TraceStep& step = trace.steps[index];
        const bool isKnown = index > last && !claim(history.moveOf(step.thread), switches_);
        for (const int what : index > last ? alternativesTo(trace, index) : std::vector<int>()) {
            offer(history.moveOf(what), schedule, {index, what}, what != Choice::crash && !step.isFree);
        }
        if (isKnown) {
            return; // Another schedule branches out from here on.
        }
        if (index >= last && step.mayDrop && droppedAt < 0) {
            open_.push_back(branched(schedule, {index, Choice::droppedConnection}));
        }
        history.add(step, index == droppedAt);
    }
}

std::vector<int> ScheduleTree::alternativesTo(const Trace& trace, int index) const {
    const TraceStep& step = trace.steps[index];
    std::vector<int> others;
    // In both cases the next step offers the same alternatives, at no higher price.
    if (skips_ && ((step.isLocal() && !step.isFree) || wouldOnlyBlock(trace, index, step.thread))) {
        return others;
    }
    if (step.mayCrash) {
        others.push_back(Choice::crash);
    }
    for (int thread = 0; thread < trace.threads.size(); ++thread) {
        const bool isAble = (step.able >> static_cast<unsigned>(thread) & 1U) != 0 && thread != step.thread;
        if (isAble && !(skips_ && wouldOnlyBlock(trace, index, thread))) {
            others.push_back(thread);
        }
    }
    return others;
}

void ScheduleTree::offer(std::uint64_t move, const Schedule& schedule, const Choice& choice, bool isForced) {
    if (!isForced && claim(move, switches_)) {
        open_.push_back(branched(schedule, choice));
    } else if (isForced && switches_ < mostSwitches_ && claim(move, switches_ + 1)) {
        later_.emplace_back(move, branched(schedule, choice));
    }
}

void ScheduleTree::allowOneMoreSwitch() {
    ++switches_;
    for (auto& [move, schedule] : std::exchange(later_, {})) {
        if (!skips_ || claims_[move] == switches_) {
            open_.push_back(std::move(schedule));
        }
    }
}

bool ScheduleTree::claim(std::uint64_t move, int switches) {
    if (!skips_) {
        return true;
    }
    const auto [claimed, isNew] = claims_.try_emplace(move, switches);
    const bool isCheaper = switches < claimed->second;
    claimed->second = std::min(claimed->second, switches);
    return isNew || isCheaper;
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
