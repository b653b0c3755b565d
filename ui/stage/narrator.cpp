#include "ui/stage/narrator.h"

#include "core/redis/plain_client_mark.h"
#include "ui/stage/activity.h"
#include "ui/text/event_text.h"
#include "ui/text/formats.h"
#include "ui/text/setting_text.h"
#include "ui/text/text.h"

namespace ql {

namespace {

constexpr int routine = 2;
constexpr int headline = 6;

int weightOf(const Event& event) {
    switch (event.kind) {
    case EventKind::Select:
    case EventKind::Start:
    case EventKind::Lead:
    case EventKind::Follow:
        return 0;
    case EventKind::Arrive:
        return event.order.isBroken() ? routine + 1 : 1;
    case EventKind::HandOver:
    case EventKind::Wake:
    case EventKind::Admit:
    case EventKind::Return:
        return 1;
    case EventKind::Take:
    case EventKind::Done:
        return routine;
    case EventKind::Fail:
    case EventKind::Hold:
    case EventKind::Reject:
    case EventKind::Expire:
    case EventKind::Overtake:
    case EventKind::Duplicate:
    case EventKind::Restart:
        return routine + 1;
    case EventKind::Dead:
    case EventKind::Skip:
    case EventKind::BillTwice:
        return routine + 2;
    default: // A change to the set-up, or something that the user did.
        return headline;
    }
}

/// What it tells of can still be seen.
bool isOnStage(const Event& event, const Snapshot& snapshot) {
    const Duration trip = snapshot.workerRate.isZero() ? never : snapshot.workerRate.interval();
    if (event.kind == EventKind::Take) {
        const TaxiView* taxi = snapshot.taxi(event.worker);
        return event.time == snapshot.time || (taxi != nullptr && taxi->order && taxi->order->id == event.order.id);
    }
    return snapshot.time - event.time <= trip;
}

QString ratesOf(const Snapshot& snapshot, const Story& story) {
    if (snapshot.isHalted) {
        return eventText({.kind = EventKind::OutageStart}, *snapshot.scenario, story);
    }
    const QString coming = numberText(comingPerMinute(snapshot));
    const Count working = snapshot.workers - std::ranges::count(snapshot.taxis, Duty::Crashed, &TaxiView::duty);
    const QString capacity = numberText(snapshot.workerRate.perMinute() * static_cast<double>(working));
    if (story.isRenamed()) {
        return Text::tr("%1: %2. Up to %3 can be finished.").arg(story.rateTitle(), coming, capacity);
    }
    return (story.isAirport() ? Text::tr("New passengers a minute: %1. The taxis can drive up to %2.")
                              : Text::tr("New orders a minute: %1. The workers can finish up to %2."))
        .arg(coming, capacity);
}

QString summaryOf(const Snapshot& snapshot, const Story& story) {
    const Totals& totals = snapshot.totals;
    if (story.isRenamed()) {
        return Text::tr("The run is over. Done: %1. Backlog: %2. Longest wait: %3.")
            .arg(countText(totals.done), countText(totals.backlog), metricText(Metric::MaxWait, totals));
    }
    if (story.isAirport()) {
        return Text::tr("The run is over. Fares: %1. Longest wait: %2.")
            .arg(countText(totals.done), metricText(Metric::MaxWait, totals));
    }
    const QString allDone = snapshot.scenario->queue.enabled
                                ? Text::tr("The backlog is empty. Invoices: %1. Longest wait: %2.")
                                : Text::tr("The run is over. Invoices: %1. Longest wait: %2.");
    QStringList sentences{
        (totals.backlog == 0 ? allDone : Text::tr("Time is up with a backlog of %1. Longest wait: %2."))
            .arg(countText(totals.backlog == 0 ? totals.done + totals.billedTwice : totals.backlog),
                 metricText(Metric::MaxWait, totals))};
    if (totals.losses() > 0) {
        sentences << Text::tr("But %Ln order(s) got no invoice.", nullptr, plural(totals.losses()));
    }
    if (totals.billedTwice > 0) {
        sentences << Text::tr("Billed twice: %1.").arg(countText(totals.billedTwice));
    }
    if (!snapshot.deadLetters.empty()) {
        sentences << Text::tr("Dead letters: %1.").arg(countText(static_cast<Count>(snapshot.deadLetters.size())));
    }
    return sentences.join(u' ');
}

} // namespace

std::optional<Narrator::News> Narrator::pick(const Journal& journal, std::size_t from) {
    std::optional<News> best;
    WorkerId promoted = 0;
    int joined = 0;
    for (std::size_t serial = std::max(from, journal.recent.begin()); serial < journal.recent.end(); ++serial) {
        const Event& event = journal.recent[serial];
        if (event.kind == EventKind::Select || event.kind == EventKind::Lead) {
            promoted = event.value != 0 ? event.worker : WorkerId{0};
        }
        if (event.kind == EventKind::Lead && best && best->event.kind == EventKind::Done &&
            best->event.worker == event.worker) {
            best->newLeader = event.worker;
        }
        joined += event.kind == EventKind::Join ? 1 : 0;
        if (const int weight = weightOf(event); weight > 0 && (!best || weight >= best->weight)) {
            best = {event, weight, event.kind == EventKind::Take ? promoted : WorkerId{0}, joined};
        }
    }
    return best;
}

void Narrator::observe(const Snapshot& snapshot, const RunStatus& status, bool isCut, double wallSeconds) {
    const bool isPlaying = (status.isPlaying && !snapshot.isOver) || status.isShared;
    const Journal& journal = snapshot.journal;
    if (isCut) {
        shown_.reset();
        pending_.reset();
        eventsSeen_ = journal.instants > 1 ? journal.instantBegin : journal.recent.end();
    }
    const bool hasClientActed =
        eventsSeen_ < journal.recent.end() && journal.recent[journal.recent.end() - 1].value == redis::plainClientMark;
    if (journal.instants <= 1 && (!isPlaying || snapshot.time == Duration{}) && !hasClientActed) { // Only the opening.
        eventsSeen_ = journal.recent.end();
    }
    if (const auto news = pick(journal, std::exchange(eventsSeen_, journal.recent.end()));
        news && (!pending_ || news->weight >= pending_->weight || !isPlaying)) {
        pending_ = news;
    }
    const double readingTime = shown_ && shown_->weight > routine && isOnStage(shown_->event, snapshot) ? 3.0 : 1.6;
    const bool hasBeenRead = wallSeconds - shownAt_ > readingTime;
    if (!status.isShared) {
        dropStaleNews(snapshot, isPlaying ? status.speed : 0, hasBeenRead);
    }
    const bool isSequel = shown_ && pending_ && pending_->weight > routine && pending_->event.order.id != 0 &&
                          pending_->event.order.id == shown_->event.order.id;
    const bool mayReplace =
        !shown_ || !isPlaying || hasBeenRead || isSequel ||
        (pending_ && (pending_->weight == headline || pending_->weight > std::max(shown_->weight, routine)));
    if (pending_ && mayReplace) {
        shown_ = std::exchange(pending_, std::nullopt);
        shownAt_ = wallSeconds;
    }
    showsRates_ = !status.isShared && snapshot.time > Duration{};
}

void Narrator::dropStaleNews(const Snapshot& snapshot, double speed, bool hasBeenRead) {
    const bool isTooFast = snapshot.workerRate.perMinute() * speed > 60; // A trip takes less than a second.
    for (std::optional<News>* news : {&shown_, &pending_}) {
        const bool isOld = *news && !isOnStage((*news)->event, snapshot);
        const bool isRoutine = *news && (*news)->weight <= routine;
        if (isRoutine ? isOld || isTooFast : isOld && news == &shown_ && hasBeenRead && speed > 0) {
            news->reset();
        }
    }
}

QString Narrator::sentence(const Snapshot& snapshot, bool showsPattern, const Story& story) const {
    if (snapshot.isOver && snapshot.time > Duration{} && (!shown_ || shown_->event.kind != EventKind::Discard)) {
        return summaryOf(snapshot, story);
    }
    if (!shown_) {
        return showsRates_ ? ratesOf(snapshot, story) : QString();
    }
    const QString news = newsText(*shown_, snapshot, showsPattern, story);
    return isOnStage(shown_->event, snapshot)
               ? news
               : Text::tr("Earlier, at %1: %2").arg(clockText(*snapshot.scenario, shown_->event.time), news);
}

QString Narrator::newsText(const News& news, const Snapshot& snapshot, bool showsPattern, const Story& story) {
    const Event& event = news.event;
    const QString taxi = QString::number(event.worker);
    if (event.kind == EventKind::Join && news.taxisJoined > 1) {
        return (story.isRenamed() ? Text::tr("More workers start. There are now %1.")
                                  : Text::tr("More taxis start work. There are now %1."))
            .arg(snapshot.workers +
                 std::ranges::count_if(snapshot.taxis, [](const TaxiView& other) { return !other.name.empty(); }));
    }
    if (story.isRenamed()) {
        return eventText(event, *snapshot.scenario, story);
    }
    if (story.isAirport() && showsPattern && event.kind == EventKind::Take) {
        return news.newLeader != 0 ? Text::tr("Taxi %1 hands the lead to taxi %2 and takes passenger %3.")
                                         .arg(taxi, QString::number(news.newLeader), orderName(event.order))
                                   : Text::tr("Taxi %1 takes passenger %2. No follower is free, so nobody leads.")
                                         .arg(taxi, orderName(event.order));
    }
    if (story.isAirport() && showsPattern && event.kind == EventKind::Done && news.newLeader != 0) {
        return Text::tr("Taxi %1 is the first back from its fare, so it leads.").arg(taxi);
    }
    if (showsPattern && event.kind == EventKind::Take && event.value != redis::plainClientMark) {
        return news.newLeader != 0 ? Text::tr("Taxi %1 hands the lead to taxi %2 and takes order %3.")
                                         .arg(taxi, QString::number(news.newLeader), orderName(event.order))
                                   : Text::tr("Taxi %1 takes order %2. No follower is free, so nobody leads.")
                                         .arg(taxi, orderName(event.order));
    }
    if (showsPattern && event.kind == EventKind::Done && news.newLeader != 0) {
        return Text::tr("Taxi %1 has delivered the invoice for order %2. It is the first back, so it leads.")
            .arg(taxi, orderName(event.order));
    }
    return eventText(event, *snapshot.scenario, story);
}

} // namespace ql
