#include "core/lab/diagnosis.h"

#include <QRegularExpression>

#include <algorithm>
#include <span>

namespace ql::lab {

namespace {

class Examination {
    using Doing = ThreadState::Doing;

public:
    Examination(const Trace& trace, const QString& code)
        : trace_(trace), last_(trace.states.back()), source_(code.split(u'\n')) {}

    /// An order that a call waits for or should have returned may be gone for good.
    void locateOrder(Finding& finding) const {
        const bool isMissed =
            finding.symptom == Symptom::Stuck ||
            (finding.symptom == Symptom::WrongResult && finding.got == u"None" && lineOf(finding.thread) == 0);
        const bool isInHand = std::ranges::any_of(last_.threads, [&](const ThreadState& thread) {
            return thread.doing != Doing::Dead && thread.has.contains(finding.wanted);
        });
        if (isMissed && finding.wanted.startsWith(u'\'') && !isInHand && !last_.queued.contains(finding.wanted)) {
            finding = {.symptom = Symptom::LostOrder,
                       .thread = finding.thread,
                       .subject = finding.wanted,
                       .step = finding.step};
        }
    }

    /// A push that returns at a full queue has either overfilled it or dropped its order.
    void countOrders(Finding& finding) const {
        static const QRegularExpression order(R"(^'\d+'$)");
        if (finding.symptom == Symptom::OverCapacity && !finding.subject.isEmpty() &&
            last_.queued.filter(order).size() <= finding.wanted.toInt()) {
            finding.symptom = Symptom::NotStored;
        }
    }

    /// Where the thread waits, or else the last line that it has run.
    [[nodiscard]] int lineOf(int thread) const {
        if (thread == noThread) {
            return 0;
        }
        if (const ThreadState& state = last_.threads[thread]; state.doing > Doing::Woken && state.line > 0) {
            return state.line;
        }
        const QList<int> steps = stepsOf(thread);
        return steps.empty() ? 0 : trace_.steps[steps.back()].line;
    }

    [[nodiscard]] Diagnosis diagnosisOf(const Finding& finding) const {
        switch (finding.symptom) {
        case Symptom::OnlyTimeoutWakes:
        case Symptom::SleepsInALoop:
        case Symptom::SpinsInALoop:
            return {Mistake::Polling, finding.thread, finding.line};
        case Symptom::NobodyWatches:
            return firstOf(
                {unheardFollower(finding.thread), {Mistake::ProcessingBeforePromoting, finding.thread, finding.line}});
        case Symptom::Stuck:
            return firstOf({keptLock(), leakedPermit(), unheardWaiter(finding.thread), wasOvertaken(finding.thread),
                            needlessWait(finding.thread)});
        case Symptom::TooFewBlocked:
            return leakedPermit();
        case Symptom::LostOrder:
            return lossInCrash(finding.subject);
        case Symptom::DoubledOrder:
            return firstOf({keptAfterWork(finding.subject), unsharedLock(), staleCheck(finding.thread)});
        case Symptom::Exception:
        case Symptom::WrongResult:
        case Symptom::TwoLeaders:
        case Symptom::OverCapacity:
        case Symptom::TooManyBlocked:
            return firstOf({unsharedLock(), staleCheck(finding.thread)});
        default:
            return {};
        }
    }

private:
    static Diagnosis firstOf(std::initializer_list<Diagnosis> all) {
        const auto* known =
            std::ranges::find_if(all, [](const Diagnosis& it) { return it.mistake != Mistake::Unknown; });
        return known == all.end() ? Diagnosis{} : *known;
    }

    /// The last note of that kind, if there is one.
    [[nodiscard]] const Note* lastNote(Note::Kind kind, auto fits) const {
        const auto found = std::find_if(trace_.notes.rbegin(), trace_.notes.rend(),
                                        [&](const Note& note) { return note.kind == kind && fits(note); });
        return found == trace_.notes.rend() ? nullptr : &*found;
    }

    /// Those of its latest call that ran a line.
    [[nodiscard]] QList<int> stepsOf(int thread) const {
        int first = 0;
        for (int depth = 0; const Note& note : trace_.notes) {
            if (note.thread == thread && note.kind <= Note::Kind::Raised) {
                first = depth == 0 ? note.step : first;
                depth += note.kind == Note::Kind::Called ? 1 : -1;
            }
        }
        QList<int> steps;
        for (int index = std::max(first, 0); index < trace_.steps.size(); ++index) {
            if (trace_.steps[index].thread == thread && trace_.steps[index].line > 0) {
                steps << index;
            }
        }
        return steps;
    }

    [[nodiscard]] bool begins(int line, const char* keywords) const {
        return source_.value(line - 1).contains(QRegularExpression(QString(R"(^\s*(%1)\b)").arg(keywords)));
    }

    [[nodiscard]] int lineAt(const Note* note) const {
        return note != nullptr ? trace_.steps.value(note->step).line : 0;
    }

    /// A thread acted on something that it had tested or read before other threads changed it.
    [[nodiscard]] Diagnosis staleCheck(int culprit) const {
        // The one that shows the fault need not be the one that caused it, so the others come next.
        QList<int> threads{culprit};
        for (int thread = 0; thread < trace_.threads.size(); ++thread) {
            threads << thread;
        }
        for (const auto look : {&Examination::wokeWithoutTest, &Examination::wasOvertaken}) {
            for (const int thread : std::as_const(threads)) {
                if (Diagnosis found = (this->*look)(thread); found.mistake != Mistake::Unknown) {
                    return found;
                }
            }
        }
        return {};
    }

    [[nodiscard]] Diagnosis wokeWithoutTest(int thread) const {
        const QList<int> steps = stepsOf(thread);
        for (qsizetype index = steps.size() - 2; index >= 2; --index) {
            const auto lineOfStep = [&](qsizetype place) { return trace_.steps[steps[place]].line; };
            const Doing before = trace_.states[steps[index - 1] + 1].threads[thread].doing;
            if (before != Doing::OnCondition && before != Doing::OnEvent) {
                continue;
            }
            qsizetype test = index - 2;
            while (test > 0 && !begins(lineOfStep(test), "if|elif|while")) {
                --test;
            }
            const bool testsAgain = std::any_of(steps.begin() + index, steps.end(), [&](int later) {
                return trace_.steps[later].line == lineOfStep(test) && trace_.steps[later].line != lineOfStep(index);
            });
            const bool isRepeatedByLibrary = source_.value(lineOfStep(index) - 1).contains(u"wait_for");
            return begins(lineOfStep(test), "if|elif") && !testsAgain && !isRepeatedByLibrary
                       ? Diagnosis{Mistake::IfForWhile, thread, lineOfStep(test)}
                       : Diagnosis{};
        }
        return {};
    }

    [[nodiscard]] Diagnosis wasOvertaken(int thread) const {
        static const QRegularExpression reads(R"(^\s*(if|elif|while)\b.*[.(]|=.*(self\.|len\())");
        static const QRegularExpression takes(R"((pop|move|popleft|lpush)\()");
        const QList<int> steps = stepsOf(thread);
        for (qsizetype index = 1; index <= steps.size() && steps[index - 1] + 1 < trace_.steps.size(); ++index) {
            const TraceStep& between = trace_.steps[steps[index - 1] + 1];
            if (between.isFree || between.thread == thread) {
                continue;
            }
            for (qsizetype check = index - 1; check >= 0; --check) {
                if (const int line = trace_.steps[steps[check]].line; !trace_.steps[steps[check]].isLocal() &&
                                                                      source_.value(line - 1).contains(reads) &&
                                                                      !source_.value(line - 1).contains(takes)) {
                    return {Mistake::CheckThenAct, thread, line, {}, between.thread};
                }
            }
        }
        return {};
    }

    [[nodiscard]] const PrimitiveState* primitiveNamed(const QString& name) const {
        const auto found = std::ranges::find(last_.primitives, name, &PrimitiveState::name);
        return found == last_.primitives.end() ? nullptr : &*found;
    }

    [[nodiscard]] const Note* lastAcquisition(int thread, const QString& name) const {
        return lastNote(Note::Kind::Acquired,
                        [&](const Note& note) { return note.thread == thread && note.words.value(0) == name; });
    }

    /// The call in which the thread last acquired it has ended.
    [[nodiscard]] bool hasLeftWith(int thread, const QString& name) const {
        const Note* acquired = lastAcquisition(thread, name);
        const QList<int> steps = stepsOf(thread);
        return acquired != nullptr &&
               (last_.threads[thread].line == 0 || steps.empty() || acquired->step < steps.front());
    }

    /// Somebody waits for a lock whose holder sleeps, or has returned without releasing it.
    [[nodiscard]] Diagnosis keptLock() const {
        for (int thread = 0; thread < last_.threads.size(); ++thread) {
            const ThreadState& state = last_.threads[thread];
            const PrimitiveState* lock = primitiveNamed(state.waitsOn);
            const bool isMutex =
                state.doing == Doing::ForLock || (state.doing == Doing::ForPermit && isUsedAsLock(state.waitsOn));
            if (const int holder = isMutex && lock != nullptr ? lock->holders.value(0, noThread) : noThread;
                holder != noThread) {
                if (hasLeftWith(holder, lock->name)) {
                    return {Mistake::LockKept, holder, lineAt(lastAcquisition(holder, lock->name)), lock->name};
                }
                return {Mistake::LockOrder, holder, last_.threads[holder].line, lock->name, thread, state.line};
            }
        }
        return {};
    }

    /// A semaphore with one permit, which a thread holds in a `with` while it waits for something else.
    [[nodiscard]] bool isUsedAsLock(const QString& name) const {
        const PrimitiveState* semaphore = primitiveNamed(name);
        if (semaphore == nullptr || semaphore->holders.size() != 1 || semaphore->holders.front() == noThread) {
            return false;
        }
        const int holder = semaphore->holders.front();
        return last_.threads[holder].doing == Doing::ForPermit && last_.threads[holder].waitsOn != name &&
               !hasLeftWith(holder, name);
    }

    [[nodiscard]] Diagnosis leakedPermit() const {
        for (const ThreadState& state : last_.threads) {
            const PrimitiveState* semaphore = state.doing == Doing::ForPermit ? primitiveNamed(state.waitsOn) : nullptr;
            for (const int holder : semaphore != nullptr ? semaphore->holders : QList<int>()) {
                if (holder != noThread && hasLeftWith(holder, semaphore->name)) {
                    return {Mistake::LeakedPermit, holder, lineAt(lastAcquisition(holder, semaphore->name)),
                            semaphore->name};
                }
            }
        }
        return {};
    }

    [[nodiscard]] Diagnosis unheardWaiter(int thread) const {
        const ThreadState& state = last_.threads.value(thread);
        if (state.doing != Doing::OnCondition && state.doing != Doing::OnEvent && state.doing != Doing::ForPermit) {
            return {};
        }
        if (needlessWait(thread).mistake != Mistake::Unknown) {
            return {};
        }
        const Note* slept = lastNote(Note::Kind::Waits, [thread](const Note& note) { return note.thread == thread; });
        const Note* notified = lastNote(Note::Kind::Notified, [&](const Note& note) {
            return note.words.value(0) == state.waitsOn && slept != nullptr && &note > slept && !note.numbers.empty();
        });
        // A waiter that was woken and went back to sleep had been the wrong one.
        const bool wasInVain =
            notified != nullptr && last_.threads.value(notified->numbers.front()).waitsOn == state.waitsOn;
        return wasInVain ? Diagnosis{Mistake::WrongWaiter, notified->thread, lineAt(notified), state.waitsOn,
                                     notified->numbers.front()}
                         : Diagnosis{Mistake::MissingNotify, thread, state.line, state.waitsOn};
    }

    /// Nothing has changed since the thread went to sleep, so no wake-up was due.
    [[nodiscard]] Diagnosis needlessWait(int thread) const {
        const Note* slept = lastNote(Note::Kind::Waits, [thread](const Note& note) { return note.thread == thread; });
        // What a pool's thread waits for, such as the shutdown, need not show in any field.
        const bool isInAPool =
            lastNote(Note::Kind::Called, [](const Note& note) { return note.words.value(0) == u"join"; }) != nullptr;
        if (slept == nullptr || isInAPool || last_.threads.value(thread).doing != Doing::OnCondition) {
            return {};
        }
        const bool hasChanged =
            std::any_of(trace_.states.begin() + slept->step + 1, trace_.states.end(), [this](const ProgramState& then) {
                return then.fields != last_.fields || then.queued != last_.queued;
            });
        return hasChanged ? Diagnosis{} : Diagnosis{Mistake::NeedlessWait, thread, lineAt(slept)};
    }

    [[nodiscard]] Diagnosis unsharedLock() const {
        static const QRegularExpression makes(R"(^\s*(with |\w+ = )(\w+\.)?(R?Lock|Condition|Semaphore)\()");
        for (const TraceStep& step : trace_.steps) {
            if (source_.value(step.line - 1).contains(makes)) {
                return {Mistake::UnsharedLock, step.thread, step.line};
            }
        }
        return {};
    }

    [[nodiscard]] Diagnosis keptAfterWork(const QString& order) const {
        const Note* recovery =
            lastNote(Note::Kind::Called, [](const Note& note) { return note.words.value(0) == u"recover"; });
        const bool wasKept = recovery != nullptr && trace_.states.value(recovery->step).stored.contains(order);
        return wasKept ? Diagnosis{Mistake::NotAcknowledged} : Diagnosis{};
    }

    /// The leader has stepped down, in that it changed a field after `select`, but has woken nobody.
    [[nodiscard]] Diagnosis unheardFollower(int leader) const {
        const Note* selected =
            lastNote(Note::Kind::Returned, [leader](const Note& note) { return note.thread == leader; });
        if (selected == nullptr || trace_.states[selected->step + 1].fields == last_.fields) {
            return {};
        }
        const auto asleep = std::ranges::find(last_.threads, Doing::OnCondition, &ThreadState::doing);
        const Note* notified =
            lastNote(Note::Kind::Notified, [selected](const Note& note) { return &note > selected; });
        return asleep == last_.threads.end() || notified != nullptr
                   ? Diagnosis{}
                   : unheardWaiter(static_cast<int>(asleep - last_.threads.begin()));
    }

    [[nodiscard]] Diagnosis lossInCrash(const QString& order) const {
        if (last_.stored.contains(order)) {
            return {Mistake::NotRecovered};
        }
        if (lastNote(Note::Kind::Crashed, [](const Note&) { return true; }) == nullptr) {
            return {};
        }
        for (qsizetype index = trace_.steps.size() - 1; index >= 0; --index) {
            if (trace_.states[index].stored.contains(order)) {
                return {Mistake::EarlyAcknowledgement, trace_.steps[index].thread, trace_.steps[index].line};
            }
        }
        return {Mistake::EarlyAcknowledgement};
    }

    const Trace& trace_;
    const ProgramState& last_;
    QStringList source_;
};

/// On its way out, an exception still runs the ends of `with` and `finally`, which would only distract.
void endWhereItWasRaised(Finding& finding, Trace& trace) {
    int step = finding.step;
    while (step >= 0 && trace.steps[step].thread == finding.thread && trace.steps[step].line != finding.error.line) {
        --step;
    }
    if (step >= 0 && trace.steps[step].thread == finding.thread) {
        finding.step = step;
        for (Note& note : trace.notes) {
            note.step = note.kind == Note::Kind::Failed ? step : note.step;
        }
    }
}

/// Three rounds show a loop.
int thirdRound(const Finding& finding, const Trace& trace) {
    int rounds = 0;
    for (int index = 0; index < finding.step; ++index) {
        rounds += trace.steps[index].thread == finding.thread && trace.steps[index].line == finding.line ? 1 : 0;
        if (rounds == (finding.symptom == Symptom::SleepsInALoop ? 5 : 3)) {
            return index;
        }
    }
    return finding.step;
}

} // namespace

void diagnose(Finding& finding, Trace& trace, const QString& code) {
    if (finding.symptom == Symptom::SleepsInALoop || finding.symptom == Symptom::SpinsInALoop ||
        finding.symptom == Symptom::EndlessLoop) {
        finding.step = thirdRound(finding, trace);
    }
    finding.step = std::max(finding.step, -1);
    if (finding.symptom == Symptom::Exception) {
        endWhereItWasRaised(finding, trace);
    }
    trace.steps.resize(finding.step + 1);
    trace.states.resize(finding.step + 2);
    trace.notes.removeIf([&finding](const Note& note) { return note.step > finding.step; });

    const Examination examination(trace, code);
    examination.locateOrder(finding);
    examination.countOrders(finding);
    if (finding.line == 0 && finding.symptom != Symptom::LostOrder && finding.symptom != Symptom::MissingName) {
        finding.line = examination.lineOf(finding.thread);
    }
    finding.diagnosis = examination.diagnosisOf(finding);
    if (finding.diagnosis.mistake == Mistake::LeakedPermit) {
        finding.symptom = Symptom::Stuck;
    }
    finding.line = finding.line == 0 ? finding.diagnosis.line : finding.line;
}

} // namespace ql::lab
