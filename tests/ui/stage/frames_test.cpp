#include "core/engine/live_player.h"
#include "core/engine/player.h"
#include "core/files/scenario_file.h"
#include "tests/support/arbitrary.h"
#include "tests/support/suite.h"
#include "ui/stage/narrator.h"

#include <QRegularExpression>

#include <cmath>

namespace ql::test {

class FramesTest : public QObject {
    Q_OBJECT

    static bool hasFreeTaxiBesideAnOrder(const Snapshot& frame) {
        return frame.waiting > 0 && !frame.isHalted && !frame.isOutOfTime &&
               std::ranges::any_of(frame.taxis,
                                   [](const TaxiView& taxi) { return taxi.duty == Duty::OnDuty && !taxi.order; });
    }

    static std::string pictureOf(const Snapshot& frame) {
        std::string picture = std::to_string(frame.waiting) + ' ' + std::to_string(frame.totals.done) + ' ' +
                              std::to_string(frame.totals.backlog) + ' ' + std::to_string(frame.deadLetters.size());
        for (const TaxiView& taxi : frame.taxis) {
            picture += ", " + std::to_string(static_cast<int>(taxi.role)) + ':' +
                       std::to_string(taxi.order ? taxi.order->id : 0);
        }
        return picture;
    }

    /// A caption without a time of day is about now: a taxi that takes an order carries it, and nothing is older than a
    /// trip.
    static void requireTrueCaption(const QString& caption, const Snapshot& frame) {
        static const QRegularExpression takes(R"(^Taxi (\d+) (?:hands the lead to taxi \d+ and )?takes order (\d+))");
        static const QRegularExpression delivered(R"(^Taxi \d+ has delivered the invoice for order (\d+))");
        if (const QRegularExpressionMatch match = takes.match(caption); match.hasMatch()) {
            const TaxiView* taxi = frame.taxi(static_cast<WorkerId>(match.captured(1).toInt()));
            const bool isAtOnce = frame.journal.recent[frame.journal.recent.end() - 1].time == frame.time;
            require(isAtOnce ||
                        (taxi != nullptr && taxi->order && taxi->order->number == match.captured(2).toLongLong()),
                    caption.toStdString());
        } else if (delivered.match(caption).hasMatch()) {
            require(frame.time - frame.journal.lastInvoice.time <= frame.workerRate.interval(), caption.toStdString());
        }
    }

    /// Plays and pauses at random speeds, and hands over each frame.
    static void watch(RunSource& player, const std::function<void(const Snapshot&)>& look) {
        Narrator narrator;
        double wallSeconds = 0;
        for (int round = 0; round < 4; ++round) {
            player.setSpeed(std::pow(10, between(0, 5)));
            player.play();
            const Count frames = between(1, 25);
            for (Count count = 0; count <= frames; ++count) {
                if (count == frames) {
                    player.pause();
                    require(eventually([&] { return std::ignore = player.snapshot(), !player.status().isBusy; }),
                            "it rests");
                }
                const Snapshot frame = player.snapshot();
                narrator.observe(frame, player.status(), false, wallSeconds += 1.0 / 60);
                requireTrueCaption(narrator.sentence(frame, true), frame);
                look(frame);
            }
        }
    }

private slots:
    void everyFrameOfARepeatableRunHasSettled() {
        QVERIFY(forAll([] {
            const Scenario scenario = anyScenario();
            Player player(scenario);
            Run inTurn = openedRun(scenario);
            watch(player, [&inTurn](const Snapshot& frame) {
                inTurn.advanceWhile([&frame](const Turn& turn) { return turn.due <= frame.time; });
                require(pictureOf(frame) == pictureOf(Snapshot(inTurn, frame.time)), pictureOf(frame));
                require(!hasFreeTaxiBesideAnOrder(frame), "no taxi is free while orders wait");
            });
        }));
    }

    void noFrameOfALiveRunHasAFreeTaxiBesideAnOrder() {
        QVERIFY(forAll([] {
            LivePlayer player(anyScenario());
            watch(player, [](const Snapshot& frame) {
                require(frame.time == Duration{} || !hasFreeTaxiBesideAnOrder(frame), pictureOf(frame));
            });
        }));
    }

    void aWholeMinuteAgreesWithItsTableAndKeepsTheTaxisBusy() {
        Player player(
            parseScenario("orders = {waiting = 600, per_minute = [10, 10, 10], spacing = 'batch'}\nworkers.count = 4"));
        player.seek(oneMinute * 2);
        const Snapshot frame = player.snapshot();
        QCOMPARE(frame.totals.backlog, 600 + 20 - 120);
        QCOMPARE(frame.inTaxis(), 4);
        player.step(StepSize::Instant);
        QCOMPARE(player.snapshot().totals.backlog, 600 + 30 - 120);
        QCOMPARE(player.snapshot().inTaxis(), 4);
    }

    void noCaptionOfARenamedStoryNamesTheDeliveryApp() {
        const Story story({"Print jobs", "Printers", "Pages"});
        static const QRegularExpression usual("order|invoice|guest|bill|\\bapp\\b",
                                              QRegularExpression::CaseInsensitiveOption);
        for (std::size_t kind = 0; kind < eventKindCount; ++kind) {
            const QString sentence =
                eventText({.kind = static_cast<EventKind>(kind), .worker = 1, .value = 5}, {}, story);
            QVERIFY2(!sentence.contains(usual), qPrintable(sentence));
        }
        Player player(parseScenario("orders.per_minute = [90]\nworkers.count = 4"));
        Narrator narrator;
        player.seek(std::chrono::seconds{9});
        narrator.observe(player.snapshot(), {.isPlaying = true, .speed = 60}, true, 0);
        QCOMPARE(narrator.sentence(player.snapshot(), true, story),
                 "Print jobs a minute: 90. Up to 60 can be finished.");
    }

    void atSpeedTheCaptionGivesTheRates() {
        Player player(parseScenario("orders.per_minute = [90]\nworkers.count = 4"));
        Narrator narrator;
        for (const int second : {1, 9, 17}) {
            player.seek(std::chrono::seconds{second});
            narrator.observe(player.snapshot(), {.isPlaying = true, .speed = 60}, second == 1, second / 60.0);
            QCOMPARE(narrator.sentence(player.snapshot(), true),
                     "New orders a minute: 90. The workers can finish up to 60.");
        }
    }
};

const bool framesTest = registered<FramesTest>();

} // namespace ql::test

#include "frames_test.moc"
