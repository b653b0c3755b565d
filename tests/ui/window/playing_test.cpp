#include "tests/ui/driver/app_driver.h"
#include "ui/chart/plot.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>

namespace ql::test {

/// The running window, by clicks and keys.
class PlayingTest : public QObject {
    Q_OBJECT

private slots:
    void onePressOfPlayTellsTheLunchRush() {
        AppDriver app;
        QCOMPARE(app.text("clock"), "11:58:00");
        QVERIFY(app.text("narration").endsWith("Press Play to start."));
        const double wallSeconds =
            toSeconds(app.window->runs().run.summary()->end) / app.window->runs().transport.speed();
        QVERIFY(wallSeconds > 100 && wallSeconds < 140);

        app.playToTheEnd();
        const Snapshot& end = app.snapshot();
        QCOMPARE(end.minutes[1].backlog, 0);
        QVERIFY(end.minutes[3].backlog > end.minutes[2].backlog && end.minutes[2].backlog >= 10);
        QVERIFY(end.totals.dead >= 2 && end.workers > 2);
        QCOMPARE(end.totals.backlog, 0);
        QCOMPARE(app.text("state"), "finished");
        QVERIFY(app.window->runs().invoices.size() > 0);
        QVERIFY(app.window->runs().invoices.size() <= InvoiceShelf::capacity);
    }

    void stepsShowTheHandOver() {
        AppDriver app;
        app.click("step");
        app.settle();
        QCOMPARE(app.text("narration"), "Order 7001 joins the queue.");
        app.press(Qt::Key_Right);
        app.settle();
        QCOMPARE(app.text("narration"), "Taxi 1 hands the lead to taxi 2 and takes order 7001.");
        QVERIFY(app.stage().scene().handOver && app.stage().scene().crown);
        app.press(Qt::Key_Left);
        QCOMPARE(app.text("narration"), "Order 7001 joins the queue.");
    }

    void pausesWithoutRepaintingAndRestarts() {
        AppDriver app;
        app.press(Qt::Key_Space);
        AppDriver::waitFor([&] { return app.snapshot().time > std::chrono::milliseconds{200}; });
        app.press(Qt::Key_Space);
        app.settle();
        QCOMPARE(app.text("state"), "paused");
        QVERIFY(app.window->runs().run.isIdle() && !app.stage().isMoving());
        app.click("restart");
        QCOMPARE(app.snapshot().totals.arrived, 0);
    }

    void speedRunsFromAQuarterToAThousand() {
        AppDriver app;
        for (const auto& [key, limit] : {std::pair{Qt::Key_Minus, "0.25×"}, {Qt::Key_Plus, "1000×"}}) {
            for (int presses = 0; presses < 15; ++presses) {
                app.press(key);
            }
            QCOMPARE(app.find<QPushButton>("speed").text(), limit);
        }
    }

    void changesTheRunWhileItGoesOn_data() {
        QTest::addColumn<QString>("kind");
        QTest::newRow("repeatable") << "lockstep";
        QTest::newRow("live") << "live";
    }

    void changesTheRunWhileItGoesOn() {
        QFETCH(const QString, kind);
        AppDriver app("orders.per_minute = 5");
        app.choose("runKind", kind);
        QCOMPARE(app.find<QPushButton>("runKind").text(), kind == "live" ? "Live run" : "Repeatable run");
        app.click("play");
        app.click("more", "orderRate");
        QCOMPARE(app.snapshot().orderRate.perMinute(), 10);
        app.click("more", "workers");
        app.press(Qt::Key_W);
        app.click("less", "workers");
        QCOMPARE(app.snapshot().workers, 2);

        auto& rate = app.find<QDoubleSpinBox>(nullptr, &app.find("workerRate"));
        AppDriver::type(rate, "22,5");
        QTest::keyClick(&rate, Qt::Key_Return);
        QCOMPARE(app.snapshot().workerRate.perMinute(), 22.5);

        app.click("outage");
        QVERIFY(app.snapshot().isHalted);
        app.click("broken");
        QVERIFY(std::ranges::any_of(app.snapshot().gates.at(0).front, &Order::isBroken));
        app.press(Qt::Key_O);
        QVERIFY(!app.snapshot().isHalted);
        app.click("rush");
        app.click("crash");
        QCOMPARE(app.snapshot().journal.count(EventKind::Crash), 1);
        app.choose("speed", "250×");
        AppDriver::waitFor([&] { return app.snapshot().totals.dead == 1 && app.snapshot().totals.done > 30; });
    }

    void removesTheLeaderAndABusyTaxi() {
        AppDriver app("orders.waiting = 1\nworkers.count = 3");
        app.click("step");
        app.clickTaxi(2);
        QVERIFY(app.text("facts").startsWith("Leader"));
        app.click("remove", "inspector");
        QCOMPARE(app.snapshot().taxi(3)->role, Role::Leader);
        app.clickTaxi(1);
        QVERIFY(app.text("facts").startsWith("Processing order 7001"));
        app.click("remove", "inspector");
        app.playToTheEnd();
        QCOMPARE(app.snapshot().totals.done, 1);
        QCOMPARE(app.snapshot().taxis.size(), 1U);
    }

    void repairsResendsAndDiscardsDeadLetters() {
        AppDriver app("orders = {waiting = 4, broken = 1}");
        app.playToTheEnd();
        auto& list = app.find<QListView>("deadLetters");
        const QAbstractItemModelTester tester(list.model());
        QCOMPARE(list.model()->index(0, 0).data(Qt::AccessibleTextRole).toString(),
                 "Order without a number, Order number is missing, 3 attempts, the last at 12:00:36");

        app.click("resend");
        auto& number = app.find<QLineEdit>(nullptr, &app.find("repair"));
        for (const char* typed : {"", "seven", "4711", "7002", " ７００１ "}) {
            QCOMPARE(app.snapshot().totals.dead, 4);
            AppDriver::type(number, typed);
            QTest::keyClick(&number, Qt::Key_Return);
        }
        app.settle();
        QCOMPARE(app.snapshot().journal.lastInvoice.order.number, 7001);

        app.click("discard");
        QCOMPARE(list.model()->rowCount(), 2);
        app.click("selectAll");
        app.click("resend");
        app.settle();
        QCOMPARE(app.snapshot().totals.done, 3);
        QCOMPARE(app.snapshot().totals.dead, 1);
    }

    void resendsMoreDeadLettersThanTheListHasLoaded() {
        AppDriver app("orders = {waiting = 900, broken = 1}\nworkers.per_minute = 6000\nqueue.attempts = 1");
        app.playToTheEnd();
        app.click("selectAll");
        app.click("resend");
        app.settle();
        QCOMPARE(app.snapshot().totals.done, 900);
    }

    void deadLettersBecomeATabOnASmallScreen() {
        AppDriver app("orders = {waiting = 1, broken = 1}", {1024, 768});
        app.playToTheEnd();
        app.openTab("Dead letters (1)");
        app.window->resize(1440, 860);
        app.settle();
        app.click("discard");
        QVERIFY(app.snapshot().deadLetters.empty());
    }

    void theChartReadsOutUnderTheMouse() {
        AppDriver app("orders.per_minute = [40, 40, 10]");
        app.playToTheEnd();
        auto& plot = app.find<Plot>("plot");
        const QPointF point = plot.toPixels({120, 10});
        QMouseEvent hover(QEvent::MouseMove, point, plot.mapToGlobal(point), Qt::NoButton, {}, {});
        QCoreApplication::sendEvent(plot.viewport(), &hover);
        QCOMPARE(plot.readOut(), QStringList({"12:02:00", "Backlog: 50"}));
    }

    void switchesLanguageAndThemeInTheMiddleOfARun() {
        AppDriver app;
        app.dragTimelineTo(180);
        const Count steps = app.snapshot().steps;
        app.choose("language", "de");
        QCOMPARE(app.text("state"), "angehalten");
        QCOMPARE(app.find<QPushButton>("scenario").text(), "Mittagsansturm");
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Abbrechen");
        app.choose("view", "darkTheme");
        const QImage picture = app.window->grab().toImage();
        for (const QWidget* part : {&app.find("stage"), &app.find("plot"), &app.find("timeline")}) {
            QCOMPARE(picture.pixelColor(part->mapTo(app.window.get(), QPoint(1, 1))), Theme::dark().card);
        }
        QCOMPARE(app.snapshot().steps, steps);
    }

    void followsTheSystemLanguage() {
        QCOMPARE(systemLanguage({"fr-FR", "cs-CZ", "de"}).code, "cs");
        QCOMPARE(systemLanguage({"zh-Hans-CN"}).code, "zh");
        QCOMPARE(systemLanguage({"pt-BR"}).code, "en");
    }
};

const bool playingTest = registered<PlayingTest>();

} // namespace ql::test

#include "playing_test.moc"
