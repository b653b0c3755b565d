#include "core/files/scenario_file.h"
#include "core/files/text_file.h"
#include "tests/support/runs.h"
#include "tests/ui/driver/app_driver.h"
#include "ui/chart/plot.h"
#include "ui/dialogs/rate_list.h"
#include "ui/dialogs/settings_dialog.h"
#include "ui/runs/examples.h"
#include "ui/text/setting_text.h"
#include "ui/widgets/tile.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QMessageBox>
#ifdef QT_SVG_LIB
#include <QSvgRenderer>
#endif
#include <QTableView>

#include <set>

namespace ql::test {

/// The timeline, comparisons, settings and files, by clicks and keys.
class ExploringTest : public QObject {
    Q_OBJECT

    static constexpr const char* lunch = "orders.per_minute = [40, 40, 10]";

    static QStringList column(const QTableView& table, int index) {
        QStringList cells;
        for (int row = 0; row < table.model()->rowCount(); ++row) {
            cells << table.model()->index(row, index).data().toString();
        }
        return cells;
    }

    static QStringList curveNames(AppDriver& app) {
        QStringList names;
        for (const Curve& curve : app.find<Plot>("plot").shown().curves) {
            names << curve.name;
        }
        return names;
    }

    static void confirmSettings(AppDriver& app) { QTest::keyClick(&app.find<SettingsDialog>(), Qt::Key_Return); }

private slots:
    void whatIfWeHadAddedAWorkerAtTwoPastTwelve() {
        AppDriver app(lunch);
        app.playToTheEnd();
        app.dragTimelineTo(120);
        QCOMPARE(app.text("clock"), "12:02:00");
        app.click("more", "workers");
        app.playToTheEnd();
        QVERIFY(curveNames(app).contains("run before"));
        app.openTab("Compare");
        QCOMPARE(column(app.find<QTableView>("comparison"), 4), QStringList({"4 min", "6 min"}));

        app.dragTimelineTo(60);
        QCOMPARE(app.snapshot().workers, 1);
    }

    void pinsUpToFourRuns() {
        AppDriver app("orders.waiting = 600");
        app.openTab("Compare");
        for (int run = 0; run < 4; ++run) {
            app.click("pin");
            app.click("more", "workers");
            app.settle();
        }
        QVERIFY(!app.find("pin").isEnabled());
        QCOMPARE(column(app.find<QTableView>("comparison"), 4),
                 QStringList({"8 min", "40 min", "20 min", "13 min 20 s", "10 min"}));
        app.click("unpin");
        app.openTab("Backlog");
        QCOMPARE(curveNames(app).filter("Run "), QStringList({"Run B", "Run C", "Run D"}));
    }

    void fillsTheTableAndTheOtherCharts() {
        AppDriver app(lunch);
        app.openTab("Table");
        auto& table = app.find<QTableView>("minutes");
        const QAbstractItemModelTester tester(table.model());
        app.playToTheEnd();
        app.dragTimelineTo(240);
        QCOMPARE(column(table, 4), QStringList({"25", "50", "45", "30"}));
        app.openTab("In and out");
        QCOMPARE(app.find<Plot>("plot").shown().readOut(130), QStringList({"Minute 3", "New: 10", "Done: 15"}));
        app.openTab("Waits");
        QCOMPARE(app.find<Plot>("plot").shown().readOut(30),
                 QStringList({"Minute 1", "Mean wait: 17.5 s", "Longest wait: at least 37.5 s"}));
    }

    void jumpsToEventsAndTellsAnOrdersStory() {
        AppDriver app("orders = {per_minute = [1], broken = 1}");
        app.choose("jump", "Next dead letter");
        QCOMPARE(app.text("clock"), "12:00:27");
        app.press(Qt::Key_F, Qt::ShiftModifier);
        QCOMPARE(app.text("clock"), "12:00:13");
        app.settle();
        app.clickOnStage(app.stage().scene().cards.at(0).point);
        QCOMPARE(app.text("facts").split('\n').mid(1, 2),
                 QStringList({"12:00:00   Taxi 1 takes order without a number.",
                              "12:00:04   Attempt 1 of 3 at order without a number fails. It is tried again after a "
                              "pause of 5 s."}));
    }

    void showsATaxisUtilisation() {
        AppDriver app("minutes = 2\norders.per_minute = 6");
        app.dragTimelineTo(60);
        app.clickTaxi(1);
        QVERIFY(app.text("facts").contains("Utilisation: 40%"));
    }

    void showsNoQueueBesideTheQueue() {
        AppDriver app("minutes = 6\norders.per_minute = [40, 40, 10]\nqueue.enabled = false");
        app.playToTheEnd();
        QVERIFY(app.find("queued").x() > app.stage().x());
        QVERIFY(app.snapshot().totals.lostRevenue > 0);
        QCOMPARE(app.window->runs().comparison.queued()->totals.done, 90);
    }

    void aSavedDemoReplaysExactly() {
        AppDriver app;
        app.dragTimelineTo(100);
        app.click("crash");
        app.click("play");
        app.click("broken");
        app.click("play");
        app.playToTheEnd();
        const Totals shown = app.snapshot().totals;
        app.press(Qt::Key_S, Qt::ControlModifier);
        const QString path = app.answerFileDialog("ukázka 演示.toml");
        QVERIFY(Played(readScenario(path, Ending::Required)).totals() == shown);

        app.choose("scenario", "open");
        app.answerFileDialog("ukázka 演示.toml");
        QCOMPARE(app.snapshot().totals.arrived, 0);
        app.playToTheEnd();
        QVERIFY(app.snapshot().totals == shown);
    }

    void aBadFileLeavesTheRunAlone() {
        AppDriver app(lunch);
        app.dragTimelineTo(60);
        writeFile(app.folder.filePath("&amp;.toml"), "[workers]\ncuont = 2");
        app.choose("scenario", "open");
        app.answerFileDialog("&amp;.toml");
        QVERIFY(app.find<QMessageBox>().text().endsWith(
            "&amp;.toml:2: Unknown key workers.cuont. Did you mean workers.count?"));
        QCOMPARE(app.find<QMessageBox>().textFormat(), Qt::PlainText);
        QCOMPARE(app.snapshot().totals.backlog, 25);
    }

    void everySettingHasAnEditor() {
        AppDriver app;
        app.choose("moreControls", "settings");
        for (const Setting& setting : settings()) {
            const auto* editor =
                app.find<SettingsDialog>().findChild<QWidget*>(QString::fromStdString(std::string(setting.key)));
            QVERIFY(editor != nullptr && editor->accessibleName() == settingText(setting).label);
        }
        confirmSettings(app);
        QVERIFY(*app.snapshot().scenario == lunchRush());
    }

    void editsAScenarioWithoutToml() {
        AppDriver app(lunch);
        app.press(Qt::Key_E, Qt::ControlModifier);
        auto& rates = *app.find("orders.per_minute").findChild<QLineEdit*>(QString(), Qt::FindDirectChildrenOnly);
        AppDriver::type(rates, "2,5");
        confirmSettings(app);
        QVERIFY(app.text("complaint").contains("one number or two"));
        AppDriver::type(rates, "20; 30");
        AppDriver::type(app.find("orders.broken"), "12,5");
        app.openTab("Queue");
        app.find<QCheckBox>(nullptr, &app.find("queue.capacity")).click();
        QTest::keyClick(&app.find("queue.when_full"), Qt::Key_Down);
        app.openTab("Timed events");
        app.click("add");
        confirmSettings(app);
        QCOMPARE(formatScenario(*app.snapshot().scenario).simplified(),
                 "format = 1 [orders] per_minute = [20, 30] broken = 0.125 [queue] capacity = 10 when_full = \"wait\" "
                 "[[outage]] at_s = 60 for_s = 60");
    }

    void readsRateListsAsPeopleTypeThem() {
        for (const char* typed :
             {"40, 40, 2.5", "40 40 2.5", "40,40,2.5", "[40; 40; 2.5]", "４０，４０，２．５", "40\t40\n2.5,"}) {
            QCOMPARE(rateListText(std::get<0>(parseRateList(typed))), "40, 40, 2.5");
        }
        QCOMPARE(std::get<QString>(parseRateList("40 many")), "many is not a number of orders.");
    }

    void opensAnExampleFromTheGallery() {
        AppDriver app;
        app.choose("scenario", "examples");
        QTest::mouseClick(app.find<QDialog>().findChildren<Tile*>().at(2), Qt::LeftButton);
        QVERIFY(!app.snapshot().scenario->queue.enabled);
    }

    void theExamplesShowEveryPhenomenonInEveryLanguage() {
        std::set<EventKind> kinds;
        std::set<Cause> causes;
        for (const Scenario& example : exampleScenarios()) {
            QCOMPARE(example.title.size() + example.description.size(), 2 * languages.size());
            for (const Event& event : Played(example).events.all) {
                kinds.insert(event.kind);
                causes.insert(event.cause);
            }
        }
        for (const EventKind kind :
             {EventKind::Hold, EventKind::Expire, EventKind::Dead, EventKind::Lose, EventKind::Skip,
              EventKind::BillTwice, EventKind::Overtake, EventKind::OutageEnd}) {
            QVERIFY(kinds.contains(kind));
        }
        for (const Cause cause :
             {Cause::Crashed, Cause::QueueFull, Cause::DroppedOldest, Cause::TimedOut, Cause::ServiceFailed}) {
            QVERIFY(causes.contains(cause));
        }
    }

    void exportsPicturesAndTheTable() {
        AppDriver app(lunch);
        app.dragTimelineTo(120);
        const auto exported = [&app](const QString& name) {
            app.choose("scenario", name);
            return contentsOf(app.answerFileDialog(name));
        };
        QCOMPARE(exported("table.csv"), "minute,new,done,backlog\n1,40,15,25\n2,40,15,50\n");
        QCOMPARE(QImage::fromData(exported("stage.png")).size(), app.stage().size() * 2);
        QCOMPARE(QImage::fromData(exported("chart.png")).size(), app.find("plot").size() * 2);
#ifdef QT_SVG_LIB
        for (const auto& [name, words] : {std::pair{"stage.svg", ">7031<"}, {"chart.svg", ">12:02<"}}) {
            const QByteArray svg = exported(name);
            QVERIFY(QSvgRenderer(svg).isValid() && svg.contains(words) && !svg.contains("<image"));
        }
#else
        for (const auto& [name, words] : {std::pair{"stage.pdf", "7031"}, {"chart.pdf", "12:02"}}) {
            QVERIFY(!exported(name).contains("/Subtype /Image"));
            QVERIFY(textOfPdf(app.folder.filePath(name)).contains(words));
        }
#endif
    }

    void sweepsASettingAndCancels() {
        AppDriver app("orders.waiting = 600");
        app.openTab("What if");
        app.click("runSweep");
        AppDriver::waitFor([&] { return app.window->findChild<Plot*>("sweepPlot")->isVisible(); });
        // With four workers, order n waits for n / 4 rounds of 4 s.
        QCOMPARE(app.find<Plot>("sweepPlot").shown().curves.at(1).points.at(3), QPointF(4, 298));

        app.window->runs().launcher.load(parseScenario("orders.waiting = 90000000\nworkers.per_minute = 1000"));
        app.click("runSweep");
        QCOMPARE(app.find<QPushButton>("runSweep").text(), "Cancel");
        app.click("runSweep");
        AppDriver::waitFor([&] { return app.find<QPushButton>("runSweep").text() == "Run"; });
    }
};

const bool exploringTest = registered<ExploringTest>();

} // namespace ql::test

#include "exploring_test.moc"
