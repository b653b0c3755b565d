#include "tests/support/suite.h"
#include "ui/chart/run_plots.h"

namespace ql::test {

class RunPlotsTest : public QObject {
    Q_OBJECT

private slots:
    void aBacklogThatIsThereFromTheStartNeverDipsToZero() {
        BacklogTrace trace;
        for (int second = 0; second < 300; ++second) {
            trace.record(std::chrono::seconds{second}, 600 - second);
        }
        const QList<QPointF> points = backlogPoints(trace, std::chrono::seconds{300}, {std::chrono::minutes{90}, 400});
        QCOMPARE(std::ranges::min(points, {}, &QPointF::y).y(), 301);
    }

    void thinsALongCurveButKeepsItsPeakAndItsDip() {
        BacklogTrace trace;
        for (int second = 0; second < 500'000; ++second) {
            const int dip = second == 400'000 ? -400 : second % 7;
            trace.record(std::chrono::seconds{second}, second == 123'456 ? 9000 : 500 + dip);
        }
        const Duration end = std::chrono::seconds{500'000};
        const QList<QPointF> points = backlogPoints(trace, end, {end, 400});
        QVERIFY(points.size() <= 400);
        const auto [lowest, highest] = std::ranges::minmax(points.mid(3), {}, &QPointF::y);
        QCOMPARE(highest.y(), 9000);
        QCOMPARE(lowest.y(), 100);
        QVERIFY(std::ranges::is_sorted(points, {}, &QPointF::x));
    }

    void axesEndOnRoundNumbers() {
        QCOMPARE(numberAxis(0, 51, 4, 1, {}).max, 60);
        QCOMPARE(numberAxis(0, 1'000'000, 4, 1, {}).marks.size(), 3);
        QCOMPARE(numberAxis(0, 2, 4, 1, {}).marks.size(), 3);
    }
};

const bool runPlotsTest = registered<RunPlotsTest>();

} // namespace ql::test

#include "run_plots_test.moc"
