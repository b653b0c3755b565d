#include "core/model/pool_model.h"
#include "tests/support/suite.h"

#include <array>

namespace ql::test {

/// Counts events behind each handle, and writes down what the pool tells it.
struct NotingHost {
    [[nodiscard]] bool hasEvent(HandleId handle) const { return pending[handle] > 0; }
    bool take(ThreadId id, HandleId handle) {
        if (!hasEvent(handle)) {
            return false;
        }
        --pending[handle];
        notes << QString("%1 takes from %2").arg(id).arg(handle);
        return true;
    }
    void leads(ThreadId id) { notes << QString("%1 leads").arg(id); }
    void follows(ThreadId id) { notes << QString("%1 follows").arg(id); }
    void selects(ThreadId id, HandleId /*handle*/) { notes << QString("%1 selects").arg(id); }
    void wakes(ThreadId id) { notes << QString("%1 wakes").arg(id); }
    void starts(ThreadId id) { notes << QString("%1 starts").arg(id); }
    void finishes(ThreadId id) { notes << QString("%1 finishes").arg(id); }

    std::array<int, 2> pending{};
    QStringList notes;
};

class PoolModelTest : public QObject {
    Q_OBJECT

    void advance(ThreadId id, int steps) {
        for (; steps > 0; --steps) {
            pool_.step(id, host_);
        }
    }

    PoolModel pool_{HandleSetModel{2}};
    NotingHost host_;

private slots:
    void init() {
        pool_ = PoolModel(HandleSetModel{2});
        host_ = {};
        for (ThreadId id = 1; id <= 3; ++id) {
            pool_.add(id);
            advance(id, 1);
        }
    }

    void promotesBeforeItTakes() {
        host_.pending = {1, 0};
        advance(1, 6);
        QCOMPARE(host_.notes, QStringList({"1 leads", "2 follows", "3 follows", "1 selects", "2 leads",
                                           "1 takes from 0", "1 starts", "1 finishes", "1 follows"}));
        QCOMPARE(pool_.followers(), std::vector<ThreadId>({3, 1}));
    }

    void keepsTheNewLeaderOffASuspendedHandle() {
        host_.pending = {2, 0};
        advance(1, 2);
        advance(2, 1);
        QCOMPARE(pool_.line(2), Line::Select);
        advance(1, 2);
        advance(2, 1);
        QCOMPARE(pool_.line(2), Line::Promote);
    }

    void hasNoLeaderWhileEveryThreadIsAway() {
        host_.pending = {3, 0};
        for (ThreadId id = 1; id <= 3; ++id) {
            advance(id, 4);
        }
        QVERIFY(!pool_.leader());
        advance(2, 2);
        QCOMPARE(pool_.role(2), Role::Leader);
    }

    void servesBusyHandlesInTurn() {
        host_.pending = {5, 5};
        for (ThreadId id = 1; id <= 3; ++id) {
            advance(id, 4);
        }
        QCOMPARE(host_.notes.filter("takes"), QStringList({"1 takes from 0", "2 takes from 1", "3 takes from 0"}));
    }

    void passesOnTheLeadAndTheHandleOfARemovedThread() {
        host_.pending = {1, 0};
        advance(1, 1);
        pool_.remove(1, host_);
        QCOMPARE(pool_.role(2), Role::Leader);
        advance(2, 3);
        QCOMPARE(host_.notes.last(), "2 takes from 0");
    }

    void rejoinsIfItsEventIsWithdrawn() {
        host_.pending = {1, 0};
        advance(1, 2);
        host_.pending = {0, 0};
        advance(1, 2);
        QCOMPARE(pool_.role(1), Role::Follower);
        QVERIFY(!pool_.handles().isSuspended(0));
    }
};

const bool poolModelTest = registered<PoolModelTest>();

} // namespace ql::test

#include "pool_model_test.moc"
