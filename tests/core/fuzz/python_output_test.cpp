#include "core/course/python_run.h"
#include "core/lab/diagnosis.h"
#include "core/lab/promise.h"
#include "core/lab/runtime.h"
#include "core/lab/rush.h"
#include "tests/core/fuzz/fuzzer.h"
#include "tests/support/code_lab.h"
#include "tests/support/suite.h"

#include <QJsonObject>

namespace ql::test {

/// A student's program shares its process with the runtime, so it can make that say anything.
class PythonOutputTest : public QObject, Fuzzer {
    Q_OBJECT

    /// What the runtime says of the schedule in which the program fails.
    static QString failingReplayOf(const SampleProgram& program) {
        const lab::Task task = courseTasks()[program.task];
        const lab::Schedule schedule = lab::checkProgram(task, program.code).failure.schedule;
        QJsonArray choices;
        for (const lab::Choice& choice : schedule.choices) {
            choices << QJsonArray{choice.step, choice.what};
        }
        const lab::Workspace workspace(task, program.code);
        lab::Runtime runtime(lab::requirePython(ignoreProgress), workspace, {"check", "0"}, [] {});
        runtime.receive(lab::Runtime::startingTime);
        runtime.send(QJsonDocument(QJsonArray{schedule.caseNumber, choices, true}));
        return QString::fromUtf8(runtime.receive(lab::Runtime::startingTime).toJson(QJsonDocument::Compact));
    }

    /// All that Check and the stage do with a reply. Returns whether it makes a replay.
    static bool follow(const QString& reply, const QString& code) try {
        lab::Trace trace = lab::readTrace(QJsonDocument::fromJson(reply.toUtf8()).object());
        lab::ScheduleTree(0, 2, lab::Equivalents::Once).branchOut(trace);
        std::optional<lab::Finding> finding = lab::judge(trace);
        if (finding && !trace.states.empty()) {
            lab::diagnose(*finding, trace, code);
            expect(finding->thread >= lab::noThread && finding->thread < trace.threads.size());
            expect(finding->step == trace.steps.size() - 1);
        }
        const std::shared_ptr<lab::Recording> recording = lab::recordingOf(trace);
        for (const TaxiView& taxi : recording->at(recording->length()).taxis) {
            expect(taxi.id <= limits::workers);
        }
        return !trace.states.empty();
    } catch (const lab::Obstacle&) {
        return false;
    }

    /// A program that writes these lines where its runtime reports, and ends.
    static QString forging(const QString& descriptor, const QString& lines) {
        return QString("import os, sys, traceback\nos.write(%1, bytes.fromhex('%2'))\nos._exit(0)\n")
            .arg(descriptor, QString::fromLatin1((lines + u'\n').toUtf8().toHex()));
    }
    // In Python. Their numbers depend on what the test itself has inherited.
    static constexpr const char* rushReplies =
        "next(at for at, _ in traceback.walk_stack(sys._getframe()) if 'replies' in at.f_locals)"
        ".f_locals['replies'].fileno()";
    static constexpr const char* launcherReports = "sys.modules['queuelab_launcher'].reports";

    static Scenario twoTaxis() {
        Scenario scenario;
        scenario.minutes = 1;
        scenario.workers.count = 2;
        return scenario;
    }

    static PythonRun::Ending endingOf(PythonRun& run) {
        std::optional<PythonRun::Ending> ending;
        const QObject listener;
        connect(&run, &PythonRun::ended, &listener, [&ending](PythonRun::Ending end) { ending = end; });
        expect(QTest::qWaitFor([&] { return ending.has_value(); }, 30'000));
        return ending.value_or(PythonRun::Ending::Stopped);
    }

private slots:
    void replays() {
        QList<SampleProgram> programs = samplePrograms();
        programs.removeIf(
            [](const SampleProgram& each) { return each.mistake.isEmpty() || each.mistake == u"polling"; });
        std::shuffle(programs.begin(), programs.end(), luck);
        for (const SampleProgram& program : programs.mid(0, lengthened(4))) {
            fuzz({failingReplayOf(program)}, 200, [&](const QString& reply) { return follow(reply, program.code); });
        }
        QVERIFY(hasAcceptedAndRefused());
    }

    void aLineBeforeTheFirstIsNoLine() {
        const lab::Trace trace = lab::readTrace(QJsonDocument::fromJson(R"({
            "threads": [["taxi", 1]], "steps": [0, -2147483648, 0, 0, 0, 0, 0], "notes": [[0, 0, "crash", -2147483648]],
            "frames": [{"threads": [{"line": -2147483648}]}, {"threads": [{"line": 7}]}]})")
                                                    .object());
        QCOMPARE(trace.steps.size(), 1);
        QCOMPARE(trace.steps[0].line, 0);
        QCOMPARE(trace.notes[0].line(), 0);
        QCOMPARE(trace.states[0].threads[0].line, 0);
        QCOMPARE(trace.states[1].threads[0].line, 7);
    }

    void notesOfARush() {
        const QString notes = R"json([[0, -1, "start"], [1, 2, "call", "push", "'7001'"], [1, 2, "return", "None"],
            [2, 0, "call", "pop"], [2, 0, "block"], [3, 0, "return", "'7001'"], [3, 0, "call", "process", "'7001'"],
            [4, 1, "print", "a"], [5, 0, "return", "None"], [5, 2, "call", "push", "'7002'"], [6, 2, "raise", "Full"],
            [7, -1, "end"]])json";
        fuzz({notes}, 20, [](const QString& text) {
            QStringList lines;
            for (const QJsonValue note : QJsonDocument::fromJson(text.toUtf8()).array()) {
                lines << QString::fromUtf8(QJsonDocument(note.toArray()).toJson(QJsonDocument::Compact));
            }
            lab::Rush rush(twoTaxis(), 1000);
            const lab::RushResult result = rush.play(courseTasks()["queue"], forging(rushReplies, lines.join(u'\n')));
            expect(rush.isComplete() && rush.at(rush.length()).taxis.size() == 2);
            return result.tally.done == 1;
        });
        QVERIFY(hasAcceptedAndRefused());
    }

    void aRushTakesNoTimeFromTheFuture() {
        lab::Rush rush(twoTaxis(), 1);
        rush.play(courseTasks()["queue"], forging(rushReplies, "[0, -1, \"start\"]\n[2000000000, 0, \"block\"]"));
        QVERIFY(rush.length() > std::chrono::seconds{5} && rush.length() < std::chrono::minutes{1});
    }

    void reportsOfAnExample() {
        const QString beats = R"({"clock": 1, "busy": 0.1, "lines": [2], "strays": 0}
{"clock": 2, "busy": 0.1, "lines": [2, 3], "strays": 1})";
        fuzz({beats, R"({"error": "KeyError", "message": "a", "line": 2})", R"({"exit": 2})"}, 20,
             [](const QString& reports) {
                 PythonRun run(forging(launcherReports, reports), PythonRun::usualTimeLimit);
                 const PythonRun::Ending ending = endingOf(run);
                 expect((ending == PythonRun::Ending::Failed) == run.error().has_value());
                 return ending != PythonRun::Ending::Finished;
             });
        QVERIFY(hasAcceptedAndRefused());
    }

    void anExceptionThatCannotBePrintedIsStillReported() {
        PythonRun run("class Full(Exception):\n    def __str__(self): return self.typo\nraise Full",
                      PythonRun::usualTimeLimit);
        QCOMPARE(endingOf(run), PythonRun::Ending::Failed);
        QCOMPARE(run.error().value_or(PythonError{}).line, 3);
    }

    void aFloodOfReportsEndsAnExample() {
        for (const QString ending : {"", "\\n"}) {
            PythonRun run(QString("import os, sys\nfor _ in range(500): os.write(%1, b'x' * 9999 + b'%2')\n")
                              .arg(launcherReports, ending),
                          PythonRun::usualTimeLimit);
            QCOMPARE(endingOf(run), PythonRun::Ending::Flooded);
        }
    }
};

const bool pythonOutputTest = registered<PythonOutputTest>();

} // namespace ql::test

#include "python_output_test.moc"
