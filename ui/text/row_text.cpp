#include "ui/text/row_text.h"

#include "core/course/table_play.h"
#include "ui/text/text.h"

namespace ql {

QString rowText(const RowNews& news, const Snapshot& picture) {
    using Kind = RowNews::Kind;
    const QString actor = QString::number(news.actor);
    const QString other = QString::number(news.other);
    const QString order = QString::number(news.number);
    switch (news.kind) {
    case Kind::EmptyList:
        return Text::tr("The list is empty. Each taxi is the client that pops in the row with its number.");
    case Kind::Pushed:
        return Text::tr("RPUSH adds order %1 at the right end of the list.").arg(order);
    case Kind::HandedOver:
        return Text::tr("RPUSH wakes client %1, which has waited longest. It gets order %2, and the list stays empty.")
            .arg(other, order);
    case Kind::Popped:
        return Text::tr("Client %1 sends LPOP and takes order %2 from the left end.").arg(actor, order);
    case Kind::PoppedWithoutBlocking:
        return Text::tr("Client %1 sends BLPOP. Order %2 is there, so it need not wait.").arg(actor, order);
    case Kind::FoundNothing:
        return Text::tr("Client %1 sends LPOP. The list is empty, so it gets nothing, and does not wait.").arg(actor);
    case Kind::Blocks:
        return Text::tr("Client %1 sends BLPOP. The list is empty, so it blocks.").arg(actor);
    case Kind::Counted:
        return Text::tr("LLEN answers %1, and changes nothing.").arg(picture.waiting);
    case Kind::FreePermits:
        return picture.inTaxis() == 0 ? Text::tr("Every permit is free. Each taxi is a thread.")
                                      : Text::tr("Each taxi is a thread. Those on the road hold a permit already.");
    case Kind::Acquired:
        return Text::tr("Thread %1 acquires a permit and sets to work.").arg(actor);
    case Kind::WaitsForPermit:
        return Text::tr("Thread %1 finds no free permit, so it waits.").arg(actor);
    case Kind::Released:
        return Text::tr("Thread %1 releases its permit. Nobody is waiting, so the permit is free again.").arg(actor);
    case Kind::PassedOn:
        return Text::tr("Thread %1 releases its permit. Thread %2 was waiting, and gets it at once.").arg(actor, other);
    case Kind::ReleasedNothing:
        return Text::tr("No permit is taken, so this release changes nothing.");
    case Kind::FreshCounter:
        return Text::tr("Each taxi is a process. The permits are a plain counter on the server.");
    case Kind::ProcessAcquired:
        return Text::tr("Process %1 acquires a permit and sets to work.").arg(actor);
    case Kind::ProcessCrashed:
        return Text::tr("Process %1 crashes. Its permit stays taken, for nobody releases it.").arg(actor);
    case Kind::ProcessWaits:
        return Text::tr("Process %1 waits for a permit. Nobody is at work, so it waits for ever.").arg(actor);
    case Kind::FullRank:
        return picture.inTaxis() == 0 ? Text::tr("All taxis wait at the rank.")
                                      : Text::tr("Some taxis are on the road already.");
    case Kind::Promotes:
        return Text::tr("Taxi %1 promotes taxi %2 to leader, and drives off to process.").arg(actor, other);
    case Kind::LeavesNoLeader:
        return Text::tr("Taxi %1 drives off to process. It has no follower to promote, so nobody leads.").arg(actor);
    case Kind::ReturnsToLead:
        return Text::tr("Taxi %1 is back and finds no leader, so it leads.").arg(actor);
    case Kind::ReturnsToFollow:
        break;
    }
    return Text::tr("Taxi %1 is back. Taxi %2 leads already, so it follows.").arg(actor, other);
}

} // namespace ql
