#include "core/files/scenario_file.h"
#include "core/files/text_file.h"
#include "tests/ui/driver/app_driver.h"
#include "ui/course/course_pane.h"
#include "ui/preferences/preferences.h"
#include "ui/runs/examples.h"
#include "ui/window/draft_menu.h"

#include <QMessageBox>

namespace ql::test {

class DraftsTest : public QObject {
    Q_OBJECT

    static QDir folder() { return QFileInfo(preferences::profileFolder()).dir().filePath("drafts"); }

    /// As the program starts without a file.
    struct Started : AppDriver {
        Started() { window->restoreScenario(); }
    };

    static Count workersAtTheNextStart() {
        Started next;
        next.window->runs().transport.seek(std::chrono::seconds{1});
        return next.snapshot().workers;
    }

    static QList<QAction*> unsaved(AppDriver& app) {
        auto* menu = app.window->findChild<DraftMenu*>();
        emit menu->aboutToShow();
        QList<QAction*> entries = menu->actions();
        entries.removeIf([](const QAction* entry) { return !entry->isEnabled(); });
        return entries;
    }

private slots:
    void init() {
        QFile::remove(folder().path());
        folder().removeRecursively();
    }

    void aChangeIsBackAtTheNextStartEvenFromALesson() {
        Scenario changed;
        {
            Started app;
            Scenario revised = *app.snapshot().scenario;
            revised.seed = 77;
            app.window->runs().launcher.revise(revised);
            app.dragTimelineTo(60);
            app.press(Qt::Key_W);
            changed = *app.snapshot().scenario;
            CoursePane& pane = app.window->coursePane();
            pane.openStep(pane.course().placeToContinue("backlog"));
            pane.showStartPage();
            pane.openStep(pane.course().placeToContinue("failures"));
            app.window->runs().transport.act({Command::Kind::SetWorkers, 9});
        }
        QVERIFY(changed.seed == 77 && changed.actions.at(0).at == oneMinute);
        for (int start = 0; start < 2; ++start) {
            Started app;
            app.window->resize(1300, 800); // As a window manager does.
            app.settle();
            QVERIFY(*app.snapshot().scenario == changed);
            QVERIFY(app.text("narration").contains("did not save") && unsaved(app).isEmpty());
        }
    }

    void theChangeIsOnDiskWhileTheWindowIsOpen() {
        Started app;
        app.press(Qt::Key_W);
        AppDriver::waitFor([] { return folder().entryList({"*.toml"}).size() == 1; });
        const QString path = folder().entryInfoList({"*.toml"}).front().filePath();
        QVERIFY(contentsOf(path).startsWith("format = 1\n"));
        QVERIFY(readScenario(path) == *app.snapshot().scenario);
    }

    void whatIsSavedOrUndoneLeavesNoDraft() {
        {
            Started app;
            app.press(Qt::Key_W);
            app.press(Qt::Key_R);
            QVERIFY(unsaved(app).isEmpty());
            app.press(Qt::Key_W);
            app.choose("scenario", "save");
            app.answerFileDialog("mine.toml");
        }
        QCOMPARE(folder().entryList(QDir::Files), QStringList());
    }

    void twoWindowsKeepADraftEach() {
        {
            Started first;
            first.window->runs().transport.act({Command::Kind::SetWorkers, 5});
            unsaved(first);
            Started second;
            QVERIFY(*second.snapshot().scenario == lunchRush());
            second.window->runs().transport.act({Command::Kind::SetWorkers, 7});
        }
        Started first;
        first.window->runs().transport.seek(std::chrono::seconds{1});
        QCOMPARE(first.snapshot().workers * workersAtTheNextStart(), 5 * 7);
    }

    void whatGivesWayToAnotherScenarioStaysInTheMenu() {
        {
            Started app;
            app.window->runs().transport.act({Command::Kind::SetWorkers, 5});
            app.choose("runKind", "live");
            QVERIFY(app.text("narration").contains("Unsaved scenarios"));
            app.window->runs().transport.act({Command::Kind::SetWorkers, 7});
            writeFile(app.folder.filePath("other.toml"), "workers.count = 3");
            app.window->openScenario(app.folder.filePath("other.toml"));
        }
        QVERIFY(*Started().snapshot().scenario == lunchRush());
        {
            Started app;
            QCOMPARE(unsaved(app).size(), 2);
            unsaved(app).back()->trigger();
            QCOMPARE(unsaved(app).size(), 1);
        }
        QCOMPARE(workersAtTheNextStart(), 5);
    }

    void theActionsOfAFailedRunStayInTheMenu() {
        Started app;
        app.press(Qt::Key_W);
        app.window->runs().run.command([](RunSource&) -> Refused { throw std::bad_alloc(); });
        app.click("play");
        QVERIFY(*app.snapshot().scenario == lunchRush());
        QCOMPARE(unsaved(app).size(), 1);
    }

    void onlyTheLatestAreKept() {
        Started app;
        for (int index = 0; index < Drafts::mostLeft + 3; ++index) {
            app.window->runs().transport.act({Command::Kind::SetWorkers, 4});
            app.window->runs().launcher.load({});
        }
        QCOMPARE(unsaved(app).size(), Drafts::mostLeft);
    }

    void aBadDraftIsSetAside() {
        for (const auto& [contents, reason] : {std::pair{QByteArray("workers.count = ["), "a.shown.toml:1"},
                                               {"format = 99", "newer"},
                                               {QByteArray(2 << 20, '#'), "1 MB"},
                                               {"workers.count = 6", "abruptly"}}) {
            init();
            folder().mkpath(".");
            writeFile(folder().filePath("a.shown.toml"), contents);
            if (reason == QLatin1String("abruptly")) { // Leave what a crash in the first moments would.
                QStringList marks;
                {
                    const Started crashing;
                    QCOMPARE(crashing.snapshot().workers, 6);
                    marks = folder().entryList({"*.trial"});
                }
                writeFile(folder().filePath(marks.value(0)), {});
            }
            {
                Started app;
                const QString message = app.find<QMessageBox>().text();
                QVERIFY2(message.contains(reason) && message.contains("set-aside"), qPrintable(message));
                QVERIFY(*app.snapshot().scenario == lunchRush());
            }
            QCOMPARE(contentsOf(folder().filePath("set-aside/a.shown.toml")), contents);
            QVERIFY(Started().window->findChild<QMessageBox*>() == nullptr);
        }
    }

    void aChangeThatCannotBeWrittenIsNotLostInSilence() {
        QDir().mkpath(QFileInfo(folder().path()).path());
        writeFile(folder().path(), "in the way");
        {
            Started app;
            app.window->runs().transport.act({Command::Kind::SetWorkers, 5});
            AppDriver::waitFor([&] { return app.text("narration").contains("cannot be kept"); });
            app.window->runs().launcher.load({});
            QVERIFY(!app.window->close());
            app.find<QMessageBox>().reject();
            unsaved(app).front()->trigger();
            QVERIFY(!app.window->close());
            app.find<QMessageBox>().reject();
            QFile::remove(folder().path());
            QVERIFY(app.window->close());
        }
        QCOMPARE(workersAtTheNextStart(), 5);
    }
};

const bool draftsTest = registered<DraftsTest>();

} // namespace ql::test

#include "drafts_test.moc"
