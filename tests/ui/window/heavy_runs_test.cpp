#include "core/engine/live_player.h"
#include "core/engine/player.h"
#include "core/files/scenario_file.h"
#include "tests/ui/driver/app_driver.h"
#include "ui/widgets/number_field.h"

#include <QScopeGuard>

#ifdef __GLIBC__
#include <pthread.h>
#endif

namespace ql::test {

class HeavyRunsTest : public QObject {
    Q_OBJECT

    static constexpr const char* longRun = "minutes = 90000\norders.per_minute = 1000\nworkers.per_minute = 2000";

    class FailingHandler final : public EventHandler<Delivery> {
    public:
        explicit FailingHandler(std::exception_ptr failure) { failure_ = std::move(failure); }
        void handleEvent(const Delivery& /*delivery*/) override { std::rethrow_exception(failure_); }

    private:
        std::exception_ptr failure_;
    };

    static bool isComputing(AppDriver& app) { return app.window->runs().run.status().computedUpTo.has_value(); }

private slots:
    void aFailedRunSaysWhyAndStartsAgain() {
        for (const bool isLive : {false, true}) {
            FailingHandler handler(isLive ? std::make_exception_ptr(std::bad_alloc())
                                          : std::make_exception_ptr(std::runtime_error("out of ink")));
            AppDriver app("orders.waiting = 3");
            const Scenario scenario = *app.snapshot().scenario;
            app.window->runs().run.start(scenario, [&]() -> std::shared_ptr<RunSource> {
                if (isLive) {
                    return std::make_shared<LivePlayer>(scenario, &handler);
                }
                return std::make_shared<Player>(scenario, &handler);
            });
            app.choose("speed", "1000×");
            app.click("play");
            AppDriver::waitFor([&] { return app.text("narration").startsWith("The run has stopped."); });
            QVERIFY(app.text("narration").contains(isLive ? "out of memory" : "out of ink"));
            app.settle();
            app.playToTheEnd();
            QCOMPARE(app.snapshot().totals.done, 3);
            QVERIFY(!app.text("narration").contains("stopped"));
        }
    }

#ifdef __GLIBC__
    void aSystemWithNoMoreThreadsIsNamed() {
        AppDriver app("orders.waiting = 3");
        {
            pthread_attr_t usual;
            pthread_attr_t impossible;
            pthread_getattr_default_np(&usual);
            pthread_attr_init(&impossible);
            pthread_attr_setstacksize(&impossible, std::size_t{1} << 60U);
            pthread_setattr_default_np(&impossible);
            const auto reset = qScopeGuard([&usual] { pthread_setattr_default_np(&usual); });
            for (const Qt::Key key : {Qt::Key_W, Qt::Key_R}) { // One more worker, and a whole new run.
                app.press(key);
                QVERIFY(app.text("narration").contains("cannot start any more threads"));
            }
            // Nor does painting or keeping a change need a new one.
            app.window->runs().launcher.revise(parseScenario("orders.waiting = 3\nseed = 5"));
            QVERIFY(!app.window->grab().isNull() && app.window->close());
            app.window->show();
        }
        app.playToTheEnd();
        QCOMPARE(app.snapshot().totals.done, 3);
    }
#endif

    void aFarSeekShowsItsProgressAndCanBeCancelled() {
        AppDriver app(longRun);
        for (const Qt::Key key : {Qt::Key_Escape, Qt::Key_Right, Qt::Key_R}) {
            app.window->runs().transport.seek(oneMinute * 90000);
            QVERIFY(isComputing(app) && app.text("narration").contains("Escape"));
            const QString first = app.text("narration");
            AppDriver::waitFor([&] { return app.text("narration") != first; });
            app.press(key);
            QVERIFY(!isComputing(app) && app.snapshot().time < oneMinute);
        }
    }

    void farCommandsEndWhereTheyWereSent() {
        AppDriver app("minutes = 300\norders.per_minute = 1000\nworkers.per_minute = 500\n"
                      "[[action]]\nat_s = 17000\ncrash_worker = 1");
        app.window->runs().launcher.restart(); // So that nothing has been computed ahead.
        app.press(Qt::Key_K);
        QVERIFY(isComputing(app));
        app.settle();
        QCOMPARE(toSeconds(app.snapshot().time), 17000);

        app.window->runs().launcher.restart();
        app.window->runs().transport.seek(oneMinute * 200);
        QVERIFY(isComputing(app));
        app.settle();
        QCOMPARE(app.snapshot().totals.arrived, 200'000);
        QCOMPARE(app.snapshot().totals.done, 100'000);

        std::vector<Event> story;
        app.window->runs().run.command(
            [&](RunSource& source) { return source.tellStory(1, [&](const auto& told) { story = told; }); });
        QVERIFY(isComputing(app));
        app.settle();
        QCOMPARE(story.at(story.size() - 1).kind, EventKind::Done);
    }

    void aRunStopsBeforeItsOrdersFillTheMemory() {
        AppDriver app("minutes = 2\norders.per_minute = 40000000");
        QCOMPARE(app.find<NumberField>(nullptr, &app.find("orderRate")).number(), 40'000'000);
        app.dragTimelineTo(120);
        QCOMPARE(app.snapshot().totals.backlog, 4'000'000);
        QVERIFY(app.text("narration").contains("goes no further"));
        app.click("play");
        QVERIFY(!app.window->runs().run.isRunning());

        app.window->runs().transport.seek(std::chrono::milliseconds{5900});
        app.settle();
        QVERIFY(app.snapshot().totals.backlog < 4'000'000);
        app.click("play");
        AppDriver::waitFor([&] { return !app.window->runs().run.isRunning(); });
        app.settle();
        QVERIFY(app.snapshot().totals.backlog >= 4'000'000);
        QVERIFY(app.text("narration").contains("goes no further") && !app.snapshot().isOver);
    }

    void theQueuedVariantCatchesUp() {
        AppDriver app("minutes = 200\nqueue.enabled = false\norders.per_minute = 1000\nworkers.per_minute = 500");
        app.window->runs().launcher.restart();
        app.window->runs().transport.seek(oneMinute * 100);
        app.settle();
        const Comparison& comparison = app.window->runs().comparison;
        QCOMPARE(comparison.queued()->totals.backlog, 50'000);
        QCOMPARE(comparison.queuedSummary()->totals.backlog, 100'000);
    }
};

const bool heavyRunsTest = registered<HeavyRunsTest>();

} // namespace ql::test

#include "heavy_runs_test.moc"
