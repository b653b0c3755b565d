#include "ui/text/lab_text.h"

#include "ui/text/formats.h"
#include "ui/text/python_text.h"
#include "ui/text/text.h"

#include <QRegularExpression>

namespace ql {

namespace {

QString obstacleText(const lab::Finding& finding) {
    using lab::Symptom;
    switch (finding.symptom) {
    case Symptom::UnknownCommand:
        return Text::tr("The stand-in for Redis does not have “%1”. It knows the list commands, delete, exists and "
                        "pipelines with watch. Check the spelling, or solve the task with those.")
            .arg(finding.subject);
    case Symptom::OwnThread:
        return Text::tr(
                   "Your file uses %1, but here QueueLab starts the threads. Remove it, or put your own test under "
                   "if __name__ == \"__main__\":")
            .arg(finding.subject);
    case Symptom::NotRepeatable:
        return Text::tr(
            "The same schedule gave two different runs. Does the program depend on chance, the date or a file?");
    case Symptom::PythonEnded:
        return Text::tr("Python ended in the middle of your program. Does it end the process, or use too much memory?");
    case Symptom::NoPython:
        return pythonLackText(finding.python);
    case Symptom::DriverError:
        return Text::tr("The task's driver has a fault, which its author must mend: %1").arg(finding.subject);
    default:
        return Text::tr("The temporary folder %1 cannot be written: %2").arg(finding.subject, finding.got);
    }
}

QString symptomText(const lab::Finding& finding, const QString& who, const QString& code) {
    using lab::Symptom;
    const QString& subject = finding.subject;
    const QString line = QString::number(finding.line);
    switch (finding.symptom) {
    case Symptom::Exception:
        return pythonErrorText(finding.error, code);
    case Symptom::MissingName:
        return Text::tr("The task needs %1, which your file does not define. Check the spelling and the indentation.")
            .arg(subject);
    case Symptom::WrongResult:
        return finding.wanted.isEmpty()
                   ? Text::tr("%1 returned %2, but it should have waited for an order.").arg(subject, finding.got)
                   : Text::tr("%1 returned %2, but it should have returned %3.")
                         .arg(subject, finding.got, finding.wanted);
    case Symptom::WrongException:
        return Text::tr("%1 raised %2, although there was room.").arg(subject, finding.got);
    case Symptom::WrongArgument:
        return Text::tr("%1 was called with %2, but it needs %3.").arg(subject, finding.got, finding.wanted);
    case Symptom::NotOneProcessed:
        return Text::tr("Each call of work_one must wait for one order, and call process once.");
    case Symptom::WrongThread:
        return Text::tr("%1 processes order %2, which another thread has selected.").arg(who, lab::unquoted(subject));
    case Symptom::LeftEarly:
        return Text::tr("%1 has left join() before the shutdown. A thread goes back to the rank after each event.")
            .arg(who);
    case Symptom::ErrorSwallowed:
        return Text::tr("The connection dropped during %1, but the ConnectionError did not reach the caller.")
            .arg(subject);
    case Symptom::TooFewBlocked:
        return Text::tr("Too few threads block on the server: %1, where there should be %2.")
            .arg(finding.got, finding.wanted);
    case Symptom::NeverBilled:
        return Text::tr("%1 has sent no bill, although this message has had none.").arg(subject);
    case Symptom::LostOrder:
        return Text::tr("Order %1 is lost: it is not in the queue, and no taxi has delivered it.")
            .arg(lab::unquoted(subject));
    case Symptom::NotStored:
        return Text::tr("%1 has returned without storing its order, and has neither waited nor raised an exception.")
            .arg(subject);
    case Symptom::NotAnOrder:
        return Text::tr("A taxi was handed %1, which is not an order.").arg(subject);
    case Symptom::WorksInTurn:
        return Text::
            tr("%1 has an event, but waits in line %2 while another thread processes. Hold no lock during process().")
                .arg(who, line);
    case Symptom::DoubledOrder:
        return Text::tr("Order %1 is delivered twice.").arg(lab::unquoted(subject));
    case Symptom::Stuck:
        return finding.wanted.startsWith(u'\'')
                   ? Text::tr("%1 waits for ever in line %2, although order %3 is there.")
                         .arg(who, line, lab::unquoted(finding.wanted))
                   : Text::tr("%1 waits for ever in line %2, so %3 never returns.").arg(who, line, subject);
    case Symptom::WaitsInSetup:
        return Text::tr("Line %1 waits before any thread has started, so nothing can ever wake it.").arg(line);
    case Symptom::OnlyTimeoutWakes:
        return Text::tr("%1 gets on only because its wait in line %2 times out.").arg(who, line);
    case Symptom::SleepsInALoop:
        return Text::tr("%1 pauses in line %2 and asks again, over and over.").arg(who, line);
    case Symptom::SpinsInALoop:
        return Text::tr("%1 waits by running round the loop at line %2 as fast as it can.").arg(who, line);
    case Symptom::TwoLeaders:
        return Text::tr("Two leaders: %1 calls select() while another thread is still in it.").arg(who);
    case Symptom::NobodyWatches:
        return Text::tr("%1 is processing, and although another thread is free, nobody is in select().").arg(who);
    case Symptom::OverCapacity:
        return Text::tr("The queue holds more orders than its capacity of %1.").arg(finding.wanted);
    case Symptom::TooManyBlocked:
        return Text::tr("Too many threads block on the server: %1, where the limit is %2.")
            .arg(finding.got, finding.wanted);
    case Symptom::EndlessLoop:
        return finding.line > 0 ? Text::tr("The loop at line %1 never ends.").arg(line)
                                : Text::tr("The program does not come to an end. Does it have an endless loop?");
    case Symptom::Frozen:
        return Text::tr("The program does not come to an end. Does it have an endless loop?");
    default:
        return obstacleText(finding);
    }
}

QString mistakeText(const lab::Diagnosis& cause, const lab::Trace& trace) {
    using lab::Mistake;
    const QString who = threadText(trace, cause.thread);
    const QString other = threadText(trace, cause.otherThread);
    const QString line = QString::number(cause.line);
    switch (cause.mistake) {
    case Mistake::IfForWhile:
        return Text::tr("%1 woke up, but another thread had got there first. The “if” in line %2 does not test again "
                        "after the wait; a “while” does.")
            .arg(who, line);
    case Mistake::MissingNotify:
        return Text::tr("A wake-up is missing: nobody signals %1 after the change that this thread waits for. Signal "
                        "after every such change.")
            .arg(cause.primitive);
    case Mistake::WrongWaiter:
        return Text::tr(
                   "The notify in line %1 woke the wrong thread, which went back to sleep. Wake all of them, or give "
                   "each kind of waiter its own condition.")
            .arg(line);
    case Mistake::LockOrder:
        return cause.thread == cause.otherThread
                   ? Text::tr("It holds %1 already, and so waits for itself.").arg(cause.primitive)
                   : Text::tr(
                         "A deadlock from the order of waiting: %1 holds %2 while it waits in line %3, and %4 needs "
                         "that lock in line %5.")
                         .arg(who, cause.primitive, line, other, QString::number(cause.otherLine));
    case Mistake::LockKept:
        return Text::tr("%1 acquired %2 in line %3, and returned without releasing it.")
            .arg(who, cause.primitive, line);
    case Mistake::CheckThenAct:
        return Text::tr(
                   "Check, then act: %1 looked in line %2, but %3 ran before it could act. Looking and acting must "
                   "be one step.")
            .arg(who, line, other);
    case Mistake::Polling:
        return Text::tr("That is polling. A waiting thread should sleep until it is woken.");
    case Mistake::LeakedPermit:
        return Text::tr("A permit has leaked: %1 acquired one of %2 in line %3, and it was never released.")
            .arg(who, cause.primitive, line);
    case Mistake::ProcessingBeforePromoting:
        return Text::tr("The leader must promote a follower before it processes, and hold no lock meanwhile.");
    case Mistake::EarlyAcknowledgement:
        return Text::tr(
            "It was acknowledged too early: when the worker died, the server had it no more. It must stay in "
            "a list until process has returned.");
    case Mistake::NotRecovered:
        return Text::tr("It is still in another list on the server, but recover() has not brought it back.");
    case Mistake::NotAcknowledged:
        return Text::tr("It was finished, but stayed in a list on the server, so recover() brought it back. Remove it, "
                        "as in %1.")
            .arg("lrem(key, 1, order)");
    case Mistake::NeedlessWait:
        return Text::tr(
            "It went to sleep although it could have gone on. Wait only in a “while” that tests whether you must.");
    case Mistake::UnsharedLock:
        return Text::
            tr("Line %1 makes a new lock in every call, which keeps nobody out. Make one in __init__, for all threads.")
                .arg(line);
    case Mistake::Unknown:
        break;
    }
    return {};
}

/// Python takes a method without its brackets in silence, and the fault shows somewhere else.
QString missingCallText(const lab::Trace& trace, const QStringList& lines) {
    static const QRegularExpression named(
        R"(^\s*(?:return\s+)?[\w.]+\.(wait|notify|notify_all|acquire|release|pop|popleft)\s*(#.*)?$)");
    for (const lab::TraceStep& step : trace.steps) {
        if (const QRegularExpressionMatch match = named.match(lines.value(step.line - 1)); match.hasMatch()) {
            return Text::tr("Line %1 only names “%2”. To call it, write “%2()”.")
                .arg(QString::number(step.line), match.captured(1));
        }
    }
    return {};
}

} // namespace

QString threadText(const lab::Trace& trace, int thread) {
    if (thread < 0 || thread >= trace.threads.size()) {
        return {};
    }
    const lab::TraceThread& named = trace.threads[thread];
    if (named.isTaxi()) {
        return Text::tr("Taxi %1").arg(named.number());
    }
    const bool isAlone = std::ranges::count(trace.threads, false, &lab::TraceThread::isTaxi) == 1;
    return isAlone ? Text::tr("Producer") : Text::tr("Producer %1").arg(named.number());
}

QString findingText(const lab::Finding& finding, const lab::Trace& trace, const QString& code) {
    const QString cause = mistakeText(finding.diagnosis, trace);
    QStringList sentences{symptomText(finding, threadText(trace, finding.thread), code), cause};
    if (finding.symptom == lab::Symptom::Exception && !cause.isEmpty()) {
        // The usual advice for this error is about one thread, and would mislead.
        sentences = {cause, Text::tr("So line %1 fails: %2")
                                .arg(QString::number(finding.line), finding.error.type + ": " + finding.error.message)};
    }
    if (finding.diagnosis.mistake == lab::Mistake::LeakedPermit &&
        std::ranges::count(trace.notes, lab::Note::Kind::Dropped, &lab::Note::kind) > 0) {
        sentences << Text::tr("The connection dropped, and the exception skipped the release.");
    }
    const QStringList lines = code.split(u'\n');
    const auto gap = std::ranges::find_if(
        trace.steps, [&lines](const lab::TraceStep& step) { return lines.value(step.line - 1).trimmed() == u"..."; });
    if (gap != trace.steps.end()) {
        sentences << Text::tr("Line %1 still has its “...”, which does nothing.").arg(gap->line);
    }
    sentences << missingCallText(trace, lines);
    sentences.removeAll(QString());
    return sentences.join(u'\n');
}

QString passText(const lab::CheckResult& result) {
    if (!result.hasSeveralThreads) {
        return Text::tr("No fault in any of the cases that Check tries.");
    }
    QStringList sentences{Text::tr("No fault in %Ln schedule(s).", nullptr, plural(result.schedules))};
    sentences << (result.forcedSwitches >= lab::CheckLimits().forcedSwitches
                      ? Text::tr("Those are all that differ, with up to two forced switches.")
                      : Text::tr("The program has more schedules than Check can try."));
    if (result.hasTriedCrashes) {
        sentences << Text::tr("The worker died at every line.");
    }
    if (result.hasTriedDrops) {
        sentences << Text::tr("The connection dropped at every command.");
    }
    return sentences.join(u' ');
}

QString rushText(const lab::RushResult& result, const QString& code) {
    if (result.finding) {
        return findingText(*result.finding, {}, code);
    }
    const Tally& tally = result.tally;
    QStringList sentences{
        Text::tr("Your code has delivered %1 of %2 orders.").arg(countText(tally.done), countText(result.orders))};
    if (tally.rejected > 0) {
        sentences << Text::tr("Refused as the queue was full: %1.").arg(countText(tally.rejected));
    }
    if (tally.billedTwice > 0) {
        sentences << Text::tr("Delivered twice: %1.").arg(countText(tally.billedTwice));
    }
    if (result.usedStandIn) {
        sentences << Text::tr("It ran on the stand-in, since Redis or Python's redis package is not installed.");
    }
    return sentences.join(u' ');
}

} // namespace ql
