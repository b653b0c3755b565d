#include "ui/text/transition_text.h"

#include "ui/text/event_text.h"
#include "ui/text/text.h"

namespace ql {

namespace {

QString dispatcherLineText(Line line) {
    switch (line) {
    case Line::Select:
        return Text::tr("dispatcher: hand an event over");
    case Line::Join:
        return Text::tr("look into the hand-over queue");
    case Line::Sleep:
        return Text::tr("if it is empty, sleep until woken");
    case Line::Resume:
        return Text::tr("take the event");
    default:
        return Text::tr("process the event");
    }
}

QString lastEventText(const Snapshot& snapshot, const Story& story) {
    const auto& recent = snapshot.journal.recent;
    for (std::size_t serial = recent.end(); serial > recent.begin(); --serial) {
        // A crash of the leader ends with a promotion, but the crash is the news.
        const Event& event = recent[serial - 1];
        const bool isAfterthought = event.kind == EventKind::Lead && snapshot.journal.lastActor == producerId;
        if (QString sentence = eventText(event, *snapshot.scenario, story); !sentence.isEmpty() && !isAfterthought) {
            return sentence;
        }
    }
    return {};
}

} // namespace

QString roleText(Role role, PoolKind pool) {
    if (role == Role::Processing) {
        return Text::tr("Processing");
    }
    if (pool == PoolKind::Dispatcher) {
        return role == Role::Leader ? Text::tr("Dispatcher") : Text::tr("Asleep");
    }
    return role == Role::Leader ? Text::tr("Leader") : Text::tr("Follower");
}

std::vector<Line> loopOf(const Scenario::Pool& pool) {
    if (pool.kind == PoolKind::Dispatcher) {
        return {Line::Select, Line::Join, Line::Sleep, Line::Resume, Line::Process};
    }
    std::vector<Line> lines{Line::Join, Line::Sleep, Line::Select, Line::Take, Line::Resume, Line::Process};
    lines.insert(pool.safeguards.promotesFirst ? lines.begin() + 3 : lines.end(), Line::Promote);
    if (!pool.safeguards.joinsAtomically) {
        lines.insert(lines.begin() + 1, Line::Doze);
    }
    return lines;
}

QString lineText(Line line, const Scenario::Pool& pool) {
    if (pool.kind == PoolKind::Dispatcher) {
        return dispatcherLineText(line);
    }
    switch (line) {
    case Line::Outside:
        return Text::tr("restart");
    case Line::Join:
        return pool.safeguards.joinsAtomically ? Text::tr("lead, or else join the rank")
                                               : Text::tr("lead if nobody does");
    case Line::Doze:
        return Text::tr("or else join the rank");
    case Line::Sleep:
        return Text::tr("sleep until promoted");
    case Line::Select:
        return pool.safeguards.suspendsHandle ? Text::tr("select a ready handle, suspend it")
                                              : Text::tr("select a ready handle");
    case Line::Promote:
        return Text::tr("promote a follower");
    case Line::Take:
        return Text::tr("take the event");
    case Line::Resume:
        return pool.safeguards.suspendsHandle ? Text::tr("resume the handle") : Text::tr("drive off with the event");
    case Line::Process:
        break;
    }
    return Text::tr("process the event");
}

QString transitionText(const Snapshot& snapshot, const Story& story) {
    const Journal& journal = snapshot.journal;
    const TaxiView* taxi = snapshot.taxi(journal.lastActor);
    const Scenario::Pool& pool = snapshot.scenario->pool;
    if (taxi == nullptr || pool.kind == PoolKind::Dispatcher) {
        return lastEventText(snapshot, story);
    }
    const QString name = workerName(taxi->id, story);
    const bool suspends = pool.safeguards.suspendsHandle;
    if (journal.lastLine == Line::Select) {
        return (suspends ? Text::tr("%1 finds a ready handle and suspends it.") : Text::tr("%1 finds a ready handle."))
            .arg(name);
    }
    if (journal.lastLine == Line::Resume) {
        return (suspends ? Text::tr("%1 resumes the handle and sets out.") : Text::tr("%1 sets out.")).arg(name);
    }
    if (journal.lastLine == Line::Promote) {
        const auto leader = std::ranges::find(snapshot.taxis, Role::Leader, &TaxiView::role);
        if (leader == snapshot.taxis.end()) {
            return Text::tr("%1 finds no follower to promote. Now nobody leads.").arg(name);
        }
        return (story.isRenamed() ? Text::tr("Worker %1 promotes worker %2 to leader.")
                                  : Text::tr("Taxi %1 promotes taxi %2 to leader."))
            .arg(taxi->id)
            .arg(leader->id);
    }
    return taxi->line == Line::Doze ? Text::tr("%1 sees that there is a leader, and decides to follow.").arg(name)
                                    : lastEventText(snapshot, story);
}

QString workerName(WorkerId id, const Story& story) {
    return (story.isRenamed() ? Text::tr("Worker %1") : Text::tr("Taxi %1")).arg(id);
}

} // namespace ql
