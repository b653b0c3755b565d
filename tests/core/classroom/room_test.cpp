#include "core/classroom/room.h"
#include "core/course/lesson_file.h"
#include "core/files/scenario_file.h"
#include "core/run/run.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace ql::test {

using namespace std::chrono_literals;

class RoomTest : public QObject {
    Q_OBJECT

    using Board = classroom::Board;
    using Kitchen = classroom::Kitchen;
    using PlacedOrder = classroom::PlacedOrder;
    using Poll = classroom::Poll;
    using Status = classroom::Status;

    struct Class {
        Status post(const QByteArray& seat, const char* path, const QJsonObject& sent = {}, std::uint32_t from = 1) {
            const classroom::Reply reply = room.serve({from, true, path, seat, QJsonDocument(sent).toJson()}, now);
            last = QJsonDocument::fromJson(reply.body).object();
            return reply.status;
        }
        QByteArray join(std::uint32_t from = 1) {
            post({}, "/join", {{"code", room.code()}}, from);
            return last["seat"].toString().toUtf8();
        }
        Status answer(const QByteArray& seat, const QStringList& fields, int round = 1) {
            return post(seat, "/answer", {{"round", round}, {"fields", QJsonArray::fromStringList(fields)}});
        }

        classroom::Room room{{}, [] {}};
        classroom::Clock::time_point now = classroom::Clock::time_point{} + 1h;
        QJsonObject last;
    };

    static std::shared_ptr<const Poll> pollOf(const char* lesson, const char* step) {
        const Lesson read = readLesson(QString(QUEUELAB_SOURCE_DIR "/lessons/") + lesson);
        return Poll::of(Attempt(read.steps[read.indexOf(step)]));
    }

    static std::vector<PlacedOrder> ordersAt(const char* toml, Duration time) {
        Run run{Model(parseScenario(toml))};
        run.advanceTo(time);
        return classroom::placedOrders(Snapshot(run, time));
    }

private slots:
    void nothingButThePageComesWithoutASeat() {
        Class lesson;
        QVERIFY(lesson.room.serve({1, false, "/"}, lesson.now).body.startsWith("<!doctype html>"));
        QCOMPARE(lesson.room.serve({1, false, "/../CMakeLists.txt"}, lesson.now).status, Status::NotFound);
        QCOMPARE(lesson.room.serve({1, false, "/state"}, lesson.now).status, Status::NotFound);
        for (const char* path : {"/state", "/answer", "/order"}) {
            QCOMPARE(lesson.post({}, path), Status::NoSeat);
            QCOMPARE(lesson.post(QByteArray(32, '0'), path), Status::NoSeat);
        }
        QCOMPARE(lesson.post(lesson.join(), "/state"), Status::Ok);
    }

    void theCodeCountsAsPeopleTypeIt() {
        Class lesson;
        const QString code = lesson.room.code();
        QString wide;
        for (const QChar digit : code) {
            wide += QChar(0xFF10 + digit.digitValue());
        }
        for (const QString& typed : {code.left(3) + u' ' + code.mid(3), u' ' + code + u' ', wide}) {
            QCOMPARE(lesson.post({}, "/join", {{"code", typed}}), Status::Ok);
        }
    }

    void guessesAreLimitedForEachAddress() {
        Class lesson;
        for (int guess = 0; guess < 10; ++guess) {
            QCOMPARE(lesson.post({}, "/join", {{"code", "x"}}), Status::WrongCode);
        }
        QCOMPARE(lesson.post({}, "/join", {{"code", lesson.room.code()}}), Status::TooFast);
        QVERIFY(!lesson.join(2).isEmpty());
        lesson.now += 10s;
        QCOMPARE(lesson.post({}, "/join", {{"code", "x"}}), Status::WrongCode);
        QCOMPARE(lesson.post({}, "/join", {{"code", "x"}}), Status::TooFast);
    }

    void seatsAndRequestsAreBounded() {
        Class lesson;
        for (std::uint32_t address = 1; address <= 13; ++address) {
            for (int tried = 0; tried < 50; ++tried) {
                lesson.join(address);
            }
            QCOMPARE(lesson.room.attendance(lesson.now).present, std::min<Count>(Count{address} * 40, 500));
        }
        int served = 0;
        while (lesson.room.serve({99, false, "/"}, lesson.now).status == Status::Ok && served < 1000) {
            ++served;
        }
        QCOMPARE(served, 400);
        QCOMPARE(lesson.room.attendance(lesson.now + 11min).present, 0);
    }

    void aTableIsMarkedAsInTheAppAndTheMarksWaitForTheKey() {
        Class lesson;
        const auto poll = pollOf("backlog", "table");
        lesson.room.show({poll, 1});
        const QByteArray right = lesson.join();
        const QByteArray slipped = lesson.join();
        QCOMPARE(lesson.answer(right, {"15", "25,0", "15", "２５*2", "15", "45", "15", "30"}), Status::Ok);
        QCOMPARE(lesson.answer(slipped, {"15", "25", "15", "hello", "", "", "", ""}), Status::Unreadable);
        QCOMPARE(lesson.last["fields"].toArray(), QJsonArray{3});
        QCOMPARE(lesson.answer(slipped, {"15", "25", "15", "25", "15", "20", "", ""}), Status::Ok);

        const classroom::Round round = poll->tally(lesson.room.votes());
        QCOMPARE(round.right, 1);
        QCOMPARE(round.fields[1].counts, (QMap<QString, Count>{{"25", 2}}));
        QCOMPARE(round.fields[3].counts, (QMap<QString, Count>{{"25", 1}, {"50", 1}}));
        QCOMPARE(round.curves[1].back(), (std::pair<Duration, double>(3min, 20)));

        for (const Board::Phase phase : {Board::Phase::Open, Board::Phase::Closed, Board::Phase::Revealed}) {
            lesson.room.show({poll, 1, phase});
            lesson.post(slipped, "/state");
            QCOMPARE(lesson.last.contains("marks"), phase == Board::Phase::Revealed);
        }
        QCOMPARE(lesson.last["marks"][3]["slip"].toString(), "forgot-backlog");
        QCOMPARE(lesson.last["marks"][5]["verdict"].toInt(), static_cast<int>(Verdict::FollowsOn));
    }

    void aSeatHasOneVoteInTheRoundThatIsOpen() {
        Class lesson;
        const auto poll = pollOf("backlog", "overload");
        lesson.room.show({poll, 1});
        const QByteArray seat = lesson.join();
        for (const QStringList& odd : {QStringList{"3"}, {"0 1"}, {"0", "1"}}) {
            QCOMPARE(lesson.answer(seat, odd), Status::Malformed);
        }
        QCOMPARE(lesson.answer(seat, {"0"}), Status::Ok);
        QCOMPARE(lesson.answer(seat, {"2"}), Status::Ok);
        QCOMPARE(lesson.answer(seat, {"1"}), Status::TooFast);
        QCOMPARE(poll->tally(lesson.room.votes()).fields[0].counts,
                 (QMap<QString, Count>{{poll->fields()[0].options[2], 1}}));

        lesson.now += 1min;
        lesson.room.show({poll, 1, Board::Phase::Closed});
        QCOMPARE(lesson.answer(seat, {"1"}), Status::Closed);
        lesson.room.show({poll, 2});
        QCOMPARE(lesson.answer(seat, {"1"}), Status::Closed);
        QVERIFY(lesson.room.votes().empty());
    }

    void ordersComeAtABoundedRateWhileTheKitchenIsOpen() {
        Class lesson;
        const QByteArray first = lesson.join();
        const QByteArray second = lesson.join();
        QCOMPARE(lesson.post(first, "/order"), Status::Closed);
        lesson.room.setKitchen(Kitchen::Open);
        for (int tap = 0; tap < 5; ++tap) {
            QCOMPARE(lesson.post(second, "/order"), tap < 3 ? Status::Ok : Status::TooFast);
        }
        QCOMPARE(lesson.post(first, "/order"), Status::Ok);
        lesson.now += 10s;
        QCOMPARE(lesson.post(second, "/order"), Status::Ok);
        QCOMPARE(lesson.room.takeOrders(), (std::vector<classroom::SeatId>{1, 1, 1, 0, 1}));
        QVERIFY(lesson.room.takeOrders().empty());
    }

    void aPlacedOrderKnowsItsPlace() {
        // One taxi takes an order every 4 s. At 9 s it has the third of the 100 that waited.
        const char* toml = "format = 1\norders.waiting = 100\norders.per_minute = 0\n[[action]]\nat_s = 1\norders = 2";
        std::vector<PlacedOrder> orders = ordersAt(toml, 9s);
        QCOMPARE(orders.size(), 2U);
        QVERIFY(orders[0].state == PlacedOrder::State::Waiting && orders[0].ahead == 97 && orders[1].ahead == 98);
        orders = ordersAt(toml, 405s);
        QVERIFY(orders[0].state == PlacedOrder::State::Done && orders[0].took == 403s);
        QVERIFY(orders[1].state == PlacedOrder::State::InTaxi && orders[1].order.number == 7102);
    }

    void aPlacedOrderKnowsItsEnd() {
        const auto orders = ordersAt("format = 1\norders.per_minute = 0\nworkers.failure = 1\nqueue.attempts = 1\n"
                                     "queue.capacity = 1\n[[action]]\nat_s = 1\norders = 2",
                                     30s);
        QVERIFY(orders[0].state == PlacedOrder::State::DeadLetter && orders[1].state == PlacedOrder::State::Gone);
    }
};

const bool roomTest = registered<RoomTest>();

} // namespace ql::test

#include "room_test.moc"
