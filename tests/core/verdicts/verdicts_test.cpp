#include "core/course/exercise.h"
#include "core/course/lesson_file.h"
#include "core/files/scenario_file.h"
#include "core/files/text_file.h"
#include "core/lab/rush.h"
#include "tests/support/code_lab.h"
#include "tests/support/suite.h"

#include <QOperatingSystemVersion>

namespace ql::test {

class VerdictsTest : public QObject {
    Q_OBJECT

    static void listPrograms(bool onlyRight) {
        QTest::addColumn<SampleProgram>("program");
        for (const SampleProgram& program : samplePrograms()) {
            if (!onlyRight || program.faults.empty()) {
                QTest::newRow(qPrintable(program.task + u'/' + program.name)) << program;
            }
        }
    }

private slots:
    void hasTheTenTasks() {
        QCOMPARE(courseTasks().keys().join(u' '),
                 "bill-once blocking-queue bounded-queue leader-followers queue redis-blocking redis-capacity "
                 "redis-queue redis-reliable redis-semaphore");
    }

    void judgesEachProgram_data() { listPrograms(false); }

    void judgesEachProgram() {
        QFETCH(const SampleProgram, program);
        const lab::CheckResult result = lab::checkProgram(courseTasks()[program.task], program.code);
        if (program.faults.empty()) {
            QCOMPARE(verdictOf(result), "pass");
            QCOMPARE(result.forcedSwitches, 2);
            return;
        }
        QVERIFY2(program.faults.contains(verdictOf(result)), qPrintable(verdictOf(result)));
        if (!program.mistake.isEmpty()) {
            QCOMPARE(toQString(lab::nameOf(result.failure.finding.value_or(lab::Finding()).diagnosis.mistake)),
                     program.mistake);
        }
        QVERIFY2(result.failure.trace.steps.size() <= 70, "The schedule is too long to follow.");
    }

    void noStartingFilePasses() {
        for (const Lesson& lesson : readCourse(QUEUELAB_SOURCE_DIR "/lessons")) {
            for (const Step& step : lesson.steps) {
                if (const lab::Task* task = step.exercise->task()) {
                    QVERIFY2(lab::checkProgram(*task, task->start).outcome() == lab::CheckResult::Outcome::Faulty,
                             qPrintable(step.id));
                }
            }
        }
    }

    void rightProgramsWorkOnRealThreadsAndRedis_data() { listPrograms(true); }

    void rightProgramsWorkOnRealThreadsAndRedis() {
        QFETCH(const SampleProgram, program);
        Scenario scenario;
        scenario.minutes = 1;
        scenario.orders.schedule = {Rate::perMinute(60)};
        scenario.workers.count = 4;
        const lab::RushResult result = lab::Rush(scenario, 1000).play(courseTasks()[program.task], program.code);
        QVERIFY(!result.finding);
        const bool isWindows = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;
        QCOMPARE(result.usedStandIn, isWindows && program.task.startsWith(u"redis-")); // It has no Redis server.
        QCOMPARE(result.tally.done + result.tally.rejected, 60);
        QCOMPARE(result.tally.billedTwice, 0);
        QVERIFY(result.tally.rejected == 0 || program.task == u"redis-capacity");
    }
};

const bool verdictsTest = registered<VerdictsTest>();

} // namespace ql::test

#include "verdicts_test.moc"
