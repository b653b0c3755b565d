#include "ui/text/neutral_text.h"

#include "ui/text/event_text.h"
#include "ui/text/formats.h"
#include "ui/text/text.h"

namespace ql {

QString neutralEventText(const Event& event, const Scenario& scenario) {
    const QString taxi = QString::number(event.worker);
    const QString number = orderName(event.order);
    switch (event.kind) {
    case EventKind::Stock:
        return Text::tr("Waiting at the start: %1.").arg(countText(event.value));
    case EventKind::Arrive:
    case EventKind::Admit:
        return (scenario.queue.enabled ? Text::tr("No. %1 joins the queue.")
                                       : Text::tr("No. %1 waits for a free taxi."))
            .arg(number);
    case EventKind::Return:
    case EventKind::Resend:
    case EventKind::Duplicate:
        return Text::tr("No. %1 joins the queue again.").arg(number);
    case EventKind::Hold:
        return Text::tr("The queue is full, so the producer has to wait with no. %1.").arg(number);
    case EventKind::Reject:
    case EventKind::Expire:
        return (event.kind == EventKind::Expire || event.cause == Cause::TimedOut
                    ? Text::tr("No. %1 has waited too long and is lost.")
                    : Text::tr("The queue is full, and no. %1 is lost."))
            .arg(number);
    case EventKind::Fail:
        return Text::tr("Attempt %1 of %2 at no. %3 fails.")
            .arg(countText(event.order.attempts), countText(scenario.queue.attempts), number);
    case EventKind::Dead:
        return Text::tr("No. %1 is out of attempts and goes to the dead letters.").arg(number);
    case EventKind::Discard:
    case EventKind::Lose:
        return Text::tr("No. %1 is gone for good.").arg(number);
    case EventKind::Crash:
        return Text::tr("Taxi %1 crashes.").arg(taxi);
    case EventKind::Overtake:
        return Text::tr("No. %1 moves up one place, out of turn.").arg(number);
    case EventKind::HandOver:
        return Text::tr("The dispatcher puts no. %1 into the hand-over queue.").arg(number);
    case EventKind::Wake:
        return Text::tr("The dispatcher wakes taxi %1.").arg(taxi);
    case EventKind::Retire:
        return Text::tr("Taxi %1 is on its last trip.").arg(taxi);
    case EventKind::OutageStart:
        return Text::tr("Outage! The taxis stand still.");
    case EventKind::OrderRate:
        return Text::tr("New each minute, from now on: %1.").arg(numberText(Rate{event.value}.perMinute()));
    case EventKind::Rush:
        return Text::tr("A rush begins: %1 more, one a second.").arg(countText(event.value));
    default:
        return {};
    }
}

QString neutralWorkerText(const Event& event, const Scenario& scenario) {
    const QString worker = QString::number(event.worker);
    const QString number = orderName(event.order);
    switch (event.kind) {
    case EventKind::Arrive:
        return scenario.queue.enabled ? QString() : Text::tr("No. %1 waits for a free worker.").arg(number);
    case EventKind::Lead:
        return Text::tr("Worker %1 becomes the leader.").arg(worker);
    case EventKind::Follow:
        return (scenario.pool.kind == PoolKind::Dispatcher ? Text::tr("Worker %1 goes to sleep.")
                                                           : Text::tr("Worker %1 becomes a follower and sleeps."))
            .arg(worker);
    case EventKind::Take:
        return Text::tr("Worker %1 takes no. %2.").arg(worker, number);
    case EventKind::Done:
        return Text::tr("Worker %1 has finished no. %2.").arg(worker, number);
    case EventKind::Skip:
        return Text::tr("Worker %1 recognises no. %2 as done.").arg(worker, number);
    case EventKind::BillTwice:
        return Text::tr("Worker %1 does no. %2 a second time!").arg(worker, number);
    case EventKind::Crash:
        return Text::tr("Worker %1 crashes.").arg(worker);
    case EventKind::Join:
    case EventKind::Restart:
        return Text::tr("Worker %1 starts.").arg(worker);
    case EventKind::Retire:
        return Text::tr("Worker %1 finishes and then leaves.").arg(worker);
    case EventKind::Leave:
        return Text::tr("Worker %1 leaves.").arg(worker);
    case EventKind::Wake:
        return Text::tr("The dispatcher wakes worker %1.").arg(worker);
    case EventKind::OutageStart:
        return Text::tr("Outage! All work stands still.");
    case EventKind::OutageEnd:
        return Text::tr("The outage is over. The work goes on.");
    case EventKind::WorkerRate:
        return Text::tr("Each worker now manages %1 a minute.").arg(numberText(Rate{event.value}.perMinute()));
    default:
        return {};
    }
}

} // namespace ql
