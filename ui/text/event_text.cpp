#include "ui/text/event_text.h"

#include "core/redis/plain_client_mark.h"
#include "ui/text/formats.h"
#include "ui/text/neutral_text.h"
#include "ui/text/text.h"

namespace ql {

namespace {

QString rateText(std::int64_t thousandths) {
    return numberText(Rate{thousandths}.perMinute());
}

QString rejectionText(Cause cause) {
    if (cause == Cause::TimedOut) {
        return Text::tr("Order %1 times out: the guest gives up, and the sale is lost.");
    }
    return cause == Cause::QueueFull ? Text::tr("The queue is full and refuses order %1.")
                                     : Text::tr("The queue is full and drops its oldest order, %1.");
}

QString failedAttemptText(const Event& event, const Scenario& scenario) {
    const QString failure =
        Text::tr("Attempt %1 of %2 at order %3 fails.")
            .arg(countText(event.order.attempts), countText(scenario.queue.attempts), orderName(event.order));
    return event.order.attempts >= scenario.queue.attempts
               ? failure
               : failure + u' ' +
                     Text::tr("It is tried again after a pause of %1.").arg(durationText(Duration{event.value}));
}

QString crashText(const Event& event, const Scenario& scenario) {
    const QString taxi = QString::number(event.worker);
    if (event.order.id == 0 || event.order.isDuplicate || !scenario.queue.acknowledgements) {
        return Text::tr("Taxi %1 crashes.").arg(taxi);
    }
    return Text::tr("Taxi %1 crashes. Order %2 was not acknowledged, so the queue keeps it for its lease of %3.")
        .arg(taxi, orderName(event.order), durationText(scenario.queue.lease));
}

QString arrivalText(const Event& event, const Scenario& scenario) {
    if (event.order.isBroken()) {
        return Text::tr("A broken order arrives: its number is missing.");
    }
    return (scenario.queue.enabled ? Text::tr("Order %1 joins the queue.")
                                   : Text::tr("The app calls the invoice service for order %1 and waits."))
        .arg(orderName(event.order));
}

/// Empty for an event that the airport has no words of its own for.
QString passengerText(const Event& event, const Scenario& scenario) {
    const QString taxi = QString::number(event.worker);
    const QString passenger = orderName(event.order);
    switch (event.kind) {
    case EventKind::Arrive:
        return Text::tr("Passenger %1 comes through gate %2.").arg(passenger).arg(gateOf(scenario, event.order.id) + 1);
    case EventKind::Take:
        return Text::tr("Taxi %1 takes passenger %2.").arg(taxi, passenger);
    case EventKind::Done:
        return Text::tr("Taxi %1 is back from driving passenger %2.").arg(taxi, passenger);
    case EventKind::Crash:
        return event.order.id == 0 || event.order.isDuplicate || !scenario.queue.acknowledgements
                   ? QString()
                   : Text::tr("Taxi %1 crashes. It has not acknowledged passenger %2, so the booking stays.")
                         .arg(taxi, passenger);
    case EventKind::Lose:
        return Text::tr("Taxi %1 crashes, and passenger %2 is stranded.").arg(taxi, passenger);
    case EventKind::Return:
        return Text::tr("The booking of passenger %1 is open again.").arg(passenger);
    case EventKind::Skip:
        return Text::tr("Taxi %1 sees that passenger %2 has paid, and does not bill again.").arg(taxi, passenger);
    case EventKind::BillTwice:
        return Text::tr("Taxi %1 bills passenger %2 a second time.").arg(taxi, passenger);
    case EventKind::OrderRate:
        return event.value == 0 ? Text::tr("No more passengers come.")
                                : Text::tr("Passengers now come at %1 a minute.").arg(rateText(event.value));
    default:
        return {};
    }
}

/// Empty where the delivery app's sentence will do.
QString ownText(const Event& event, const Scenario& scenario, const Story& story) {
    if (story.isDelivery()) {
        return {};
    }
    const QString own = story.isRenamed() ? neutralWorkerText(event, scenario) : passengerText(event, scenario);
    return own.isEmpty() ? neutralEventText(event, scenario) : own;
}

} // namespace

QString eventText(const Event& event, const Scenario& scenario, const Story& story) {
    if (QString own = ownText(event, scenario, story); !own.isEmpty()) {
        return own;
    }
    const QString taxi = QString::number(event.worker);
    const QString order = orderName(event.order);
    const bool isPlainClient = event.value == redis::plainClientMark;
    switch (event.kind) {
    case EventKind::Stock:
        return Text::tr("%Ln order(s) waiting at the start.", nullptr, plural(event.value));
    case EventKind::Arrive:
        return arrivalText(event, scenario);
    case EventKind::Hold:
        return Text::tr("The queue is full, so the app has to wait with order %1.").arg(order);
    case EventKind::Admit:
        return Text::tr("There is room again, and order %1 joins the queue.").arg(order);
    case EventKind::Reject:
        return rejectionText(event.cause).arg(order);
    case EventKind::Expire:
        return Text::tr("Order %1 has waited longer than the retention and expires.").arg(order);
    case EventKind::Lead:
        return Text::tr("Taxi %1 becomes the leader.").arg(taxi);
    case EventKind::Follow:
        return (scenario.pool.kind == PoolKind::Dispatcher
                    ? Text::tr("Taxi %1 goes to sleep.")
                    : Text::tr("Taxi %1 joins the rank as a follower and sleeps."))
            .arg(taxi);
    case EventKind::Take:
        return isPlainClient ? Text::tr("A client has got order %1 as its reply.").arg(order)
                             : Text::tr("Taxi %1 takes order %2.").arg(taxi, order);
    case EventKind::Done:
        return Text::tr("Taxi %1 has delivered the invoice for order %2.").arg(taxi, order);
    case EventKind::Fail:
        return failedAttemptText(event, scenario);
    case EventKind::Return:
        return Text::tr("Order %1 rejoins the queue at the back.").arg(order);
    case EventKind::Dead:
        return Text::tr("Order %1 is out of attempts and goes to the dead letters.").arg(order);
    case EventKind::Resend:
        return Text::tr("Order %1 is sent again, with a fresh count of attempts.").arg(order);
    case EventKind::Discard:
        return isPlainClient ? Text::tr("A client has taken orders out of the list.")
                             : Text::tr("Order %1 is discarded.").arg(order);
    case EventKind::Crash:
        return crashText(event, scenario);
    case EventKind::Restart:
        return Text::tr("Taxi %1 has restarted and is back.").arg(taxi);
    case EventKind::Lose:
        return event.worker == 0
                   ? Text::tr("Order %1 is lost: it was popped, and its worker died.").arg(order)
                   : Text::tr("Taxi %1 crashes. With no acknowledgements, order %2 is lost.").arg(taxi, order);
    case EventKind::Duplicate:
        return Text::tr("The queue delivers order %1 a second time.").arg(order);
    case EventKind::Skip:
        return Text::tr("Taxi %1 recognises order %2 as done and does not bill it again.").arg(taxi, order);
    case EventKind::BillTwice:
        return Text::tr("Taxi %1 bills order %2 a second time. The guest pays twice!").arg(taxi, order);
    case EventKind::Overtake:
        return Text::tr("Order %1 overtakes the order in front of it.").arg(order);
    case EventKind::HandOver:
        return Text::tr("The dispatcher takes order %1 and puts it into the hand-over queue.").arg(order);
    case EventKind::Wake:
        return Text::tr("The dispatcher hands an order over and wakes taxi %1.").arg(taxi);
    case EventKind::Join:
        return (isPlainClient ? Text::tr("Taxi %1 is a client that has blocked. It sleeps until an order comes.")
                              : Text::tr("Taxi %1 starts work."))
            .arg(taxi);
    case EventKind::Retire:
        return Text::tr("Taxi %1 finishes its order and then leaves.").arg(taxi);
    case EventKind::Leave:
        return (isPlainClient ? Text::tr("Taxi %1 waits no longer: that client has got its reply, or has given up.")
                              : Text::tr("Taxi %1 leaves."))
            .arg(taxi);
    case EventKind::OutageStart:
        return Text::tr("Outage! The taxis stand still, and the orders have to wait.");
    case EventKind::OutageEnd:
        return Text::tr("The outage is over. The taxis carry on where they stopped.");
    case EventKind::OrderRate:
        return event.value == 0 ? Text::tr("No more orders come in.")
                                : Text::tr("Orders now come in at %1 a minute.").arg(rateText(event.value));
    case EventKind::WorkerRate:
        return Text::tr("Each taxi now manages %1 a minute.").arg(rateText(event.value));
    case EventKind::Rush:
        return Text::tr("A rush begins: %Ln extra order(s), one a second.", nullptr, plural(event.value));
    case EventKind::Select:
    case EventKind::Start:
        break;
    }
    return {};
}

QString causeText(Cause cause) {
    if (cause == Cause::MissingNumber) {
        return Text::tr("Order number is missing");
    }
    if (cause == Cause::TooLarge) {
        return Text::tr("The message is over 64 KB");
    }
    return cause == Cause::Crashed ? Text::tr("The worker crashed") : Text::tr("Printer did not answer");
}

QString commandText(const Command& command) {
    const int letters = plural(std::ssize(command.letters));
    switch (command.kind) {
    case Command::Kind::SetWorkers:
        return Text::tr("Workers: %1").arg(command.value);
    case Command::Kind::SetOrderRate:
        return Text::tr("Orders a minute: %1").arg(rateText(command.value));
    case Command::Kind::SetWorkerRate:
        return Text::tr("Invoices a minute per worker: %1").arg(rateText(command.value));
    case Command::Kind::RemoveWorker:
        return Text::tr("Remove taxi %1").arg(command.value);
    case Command::Kind::CrashWorker:
        return Text::tr("Crash taxi %1").arg(command.value);
    case Command::Kind::PlaceOrders:
        return Text::tr("Send %Ln order(s)", nullptr, plural(command.value));
    case Command::Kind::SendBroken:
        return Text::tr("Send %Ln broken order(s)", nullptr, plural(command.value));
    case Command::Kind::StartRush:
        return Text::tr("Rush of %Ln order(s)", nullptr, plural(command.value));
    case Command::Kind::SetOutage:
        return command.value != 0 ? Text::tr("Start an outage") : Text::tr("End the outage");
    case Command::Kind::Resend:
        return letters == 0 ? Text::tr("Send all dead letters again")
                            : Text::tr("Send %Ln dead letter(s) again", nullptr, letters);
    case Command::Kind::Discard:
        break;
    }
    return letters == 0 ? Text::tr("Discard all dead letters")
                        : Text::tr("Discard %Ln dead letter(s)", nullptr, letters);
}

QString orderName(const Order& order) {
    return order.isBroken() ? Text::tr("without a number") : QString::number(order.number);
}

} // namespace ql
