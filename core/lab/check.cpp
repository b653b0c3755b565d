#include "core/lab/check.h"

#include "core/lab/diagnosis.h"
#include "core/lab/promise.h"
#include "core/lab/runtime.h"

#include <deque>
#include <thread>

namespace ql::lab {

namespace {

/// A schedule takes a millisecond, and the runtime ends an endless loop itself. Only one long call gets this far.
constexpr std::chrono::seconds longestSchedule{4};

/// Processes that run schedules side by side, and answer in the order in which they were asked.
class Runners {
public:
    Runners(const Task& task, const QString& code, unsigned count, const std::function<void()>& whileWaiting)
        : workspace_(task, code) {
        const Python python = requirePython([&whileWaiting](Count, Count) { whileWaiting(); });
        for (unsigned index = 0; index < count; ++index) {
            runtimes_.emplace_back(python, workspace_, QStringList{"check", QString::number(index)}, whileWaiting);
        }
        for (Runtime& runtime : runtimes_) {
            const QJsonDocument greeting = runtime.receive(Runtime::startingTime);
            cases_ = greeting[u"cases"].toInt();
            if (cases_ <= 0) {
                throw Obstacle(
                    findingIn(readNote(greeting.array())).value_or(Finding{Symptom::DriverError, noThread, "@case"}));
            }
        }
    }

    [[nodiscard]] int cases() const { return cases_; }
    [[nodiscard]] bool hasRoom() const { return asked_ - answered_ < 6 * runtimes_.size(); }

    void ask(const Schedule& schedule, bool isReplay) {
        QJsonArray choices;
        for (const Choice& choice : schedule.choices) {
            choices << QJsonArray{choice.step, choice.what};
        }
        runtimes_[asked_++ % runtimes_.size()].send(QJsonDocument(QJsonArray{schedule.caseNumber, choices, isReplay}));
    }

    Trace nextTrace() { return readTrace(runtimes_[answered_++ % runtimes_.size()].receive(longestSchedule).object()); }

private:
    Workspace workspace_;
    std::deque<Runtime> runtimes_;
    int cases_ = 0;
    std::size_t asked_ = 0;
    std::size_t answered_ = 0;
};

class Search {
public:
    Search(const JobReport& report, const CheckLimits& limits) : report_(report), limits_(limits) {}

    void run(const Task& task, const QString& code) {
        Runners runners(task, code, std::clamp(std::thread::hardware_concurrency(), 1U, 4U), [this] { tell(); });
        std::vector<ScheduleTree> cases;
        cases.reserve(static_cast<std::size_t>(runners.cases()));
        for (int number = 0; number < runners.cases(); ++number) {
            cases.emplace_back(number, limits_.forcedSwitches, limits_.equivalents);
        }
        for (; result.forcedSwitches < limits_.forcedSwitches; ++result.forcedSwitches) {
            for (ScheduleTree& tree : cases) {
                if (!tryAll(runners, tree, cases)) {
                    return;
                }
                tree.allowOneMoreSwitch();
            }
        }
    }

    CheckResult result;

private:
    /// Returns whether the search goes on.
    bool tryAll(Runners& runners, ScheduleTree& tree, const std::vector<ScheduleTree>& cases) {
        for (std::size_t asked = 0; !tree.open().empty(); --asked) {
            if (result.schedules >= limits_.schedules) {
                return false;
            }
            for (; asked < tree.open().size() && runners.hasRoom(); ++asked) {
                runners.ask(tree.open()[asked], false);
            }
            const Trace trace = runners.nextTrace();
            const Schedule& tried = tree.open().front();
            ++result.schedules;
            result.hasSeveralThreads = result.hasSeveralThreads || trace.threads.size() > 1;
            result.hasTriedCrashes = result.hasTriedCrashes || tried.has(Choice::crash);
            result.hasTriedDrops = result.hasTriedDrops || tried.has(Choice::droppedConnection);
            if (const std::optional<Finding> finding = judge(trace)) {
                keepShortest(tried, *finding);
            }
            tree.branchOut(trace);
            known_ = result.schedules;
            for (const ScheduleTree& each : cases) {
                known_ += each.untried();
            }
            tell();
        }
        return !result.failure.finding;
    }

    /// A few more schedules are tried after the first that fails, since one of them may be easier to follow.
    void keepShortest(const Schedule& schedule, const Finding& finding) {
        constexpr Count encore = 100;
        std::optional<Finding>& kept = result.failure.finding;
        if (!kept) {
            const bool isSlow = finding.symptom >= Symptom::EndlessLoop || faultOf(finding.symptom) == "polling" ||
                                finding.error.type == u"MemoryError";
            limits_.schedules = result.schedules + (isSlow ? 0 : encore);
        }
        if (!kept || finding.step < kept->step) {
            result.failure = {schedule, {}, finding};
        }
    }

    void tell() const { report_(result.schedules, std::max<Count>(1, std::min(known_, limits_.schedules))); }

    const JobReport& report_;
    CheckLimits limits_;
    Count known_ = 0;
};

} // namespace

CheckResult checkProgram(const Task& task, const QString& code, const JobReport& report, const CheckLimits& limits) {
    Search search(report, limits);
    Replay& failure = search.result.failure;
    try {
        search.run(task, code);
    } catch (const Obstacle& obstacle) {
        if (!failure.finding) {
            failure.finding = *obstacle.finding;
            return search.result;
        }
    }
    if (failure.finding) {
        failure = replayOf(task, code, failure.schedule, [&report](Count, Count) { report(1, 1); });
        failure.finding = failure.finding.value_or(Finding{Symptom::NotRepeatable});
    }
    return search.result;
}

Replay replayOf(const Task& task, const QString& code, const Schedule& schedule, const JobReport& report) {
    Replay replay{schedule, {}, {}};
    try {
        Runners runner(task, code, 1, [&report] { report(0, 1); });
        runner.ask(schedule, true);
        replay.trace = runner.nextTrace();
        replay.finding = judge(replay.trace);
    } catch (const Obstacle& obstacle) {
        return {schedule, {}, *obstacle.finding};
    }
    if (replay.finding && !replay.trace.states.empty()) {
        diagnose(*replay.finding, replay.trace, code);
    }
    return replay;
}

} // namespace ql::lab
