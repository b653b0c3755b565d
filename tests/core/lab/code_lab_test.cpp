#include "core/files/text_file.h"
#include "core/lab/rush.h"
#include "core/os/sockets.h"
#include "core/redis/servers/private_server.h"
#include "tests/support/code_lab.h"
#include "tests/support/full_disk.h"
#include "tests/support/suite.h"
#include "tests/support/variable.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

#include <random>

namespace ql::test {

class CodeLabTest : public QObject {
    Q_OBJECT

    using Symptom = lab::Symptom;

    static const lab::Task& blockingQueue() { return *courseTasks().find("blocking-queue"); }
    /// The solution, with more code at the start of `pop`.
    static QString popWith(const QString& code) {
        return QString(blockingQueue().solution).replace("def pop(self):\n", "def pop(self):\n        " + code + u'\n');
    }
    static int lineOf(const QString& code, const char* text) {
        return static_cast<int>(code.left(code.indexOf(text)).count(u'\n')) + 1;
    }
    static Scenario shortRush() {
        Scenario scenario;
        scenario.minutes = 1;
        scenario.orders.schedule = {Rate::perMinute(6)};
        return scenario;
    }

    /// What a class `Shared` with methods `a`, `b` and `c` can end up with, one thread for each word of `threads`.
    static std::pair<QSet<QString>, Count> outcomesOf(const QString& code, const QString& threads,
                                                      lab::Equivalents equivalents) {
        const QTemporaryDir folder;
        const QString driver = QString(R"(
import os
from queuelab import case
@case
def race(lab):
    shared = lab.new("Shared")
    lab.threads(shared, "%1".split(), [])
    def report():
        lab.wait_until_quiet()
        with open(r"%2/" + str(os.getpid()), "a") as file:  # On Windows, appends of two processes can mix.
            file.write(f"{shared.x} {shared.y} {shared.log}\n")
    lab.producer(report)
)")
                                   .arg(threads, folder.path());
        const lab::CheckResult result =
            lab::checkProgram({"race", {}, driver, {}}, code, ignoreProgress, {.equivalents = equivalents});
        if (verdictOf(result) != u"pass") {
            throw std::runtime_error(verdictOf(result).toStdString());
        }
        QStringList lines;
        for (const QFileInfo& file : QDir(folder.path()).entryInfoList(QDir::Files)) {
            lines << readTextFile(file.filePath()).split(u'\n', Qt::SkipEmptyParts);
        }
        return {{lines.begin(), lines.end()}, result.schedules};
    }

    static QString sharedClass(const QStringList& bodies) {
        QString code =
            "import threading\nclass Shared:\n    def __init__(self):\n        self.x, self.y, self.log = 1, 1, []\n"
            "        self.lock = threading.Lock()\n    def get(self):\n        v = self.x\n        return v\n";
        for (qsizetype index = 0; index < bodies.size(); ++index) {
            code += QString("    def %1(self):\n        ").arg("abc"[index]) +
                    QString(bodies[index]).replace(u';', "\n        ") + u'\n';
        }
        return code;
    }

private slots:
    void showsTheRaceOfIfForWhile() {
        const QString code = QString(blockingQueue().solution).replace("while ", "if ");
        const lab::Replay failure = lab::checkProgram(blockingQueue(), code).failure;
        const lab::Finding finding = failure.finding.value_or(lab::Finding());
        QCOMPARE(finding.error.type, "IndexError");
        QCOMPARE(finding.line, lineOf(code, "popleft"));
        QCOMPARE(finding.diagnosis.line, lineOf(code, "if not"));
        QCOMPARE(failure.trace.steps.back().line, finding.line);
        QVERIFY(failure.trace.steps.size() <= 14);

        const auto recording = lab::recordingOf(failure.trace);
        const Snapshot last = recording->at(recording->length());
        QCOMPARE(last.taxis.size(), 2);
        QCOMPARE(last.waiting, 0);
        QCOMPARE(last.inTaxis(), 1);

        // With the woken taxi first, that order is taken once.
        const auto intruder = std::ranges::find(failure.trace.steps, 1, &lab::TraceStep::thread);
        const lab::Choice wokenFirst{static_cast<int>(intruder - failure.trace.steps.begin()), 0};
        QVERIFY(!lab::replayOf(blockingQueue(), code, lab::branched(failure.schedule, wokenFirst)).finding);
    }

    void triesEveryOrderWithUpToTwoForcedSwitches() {
        const QString code = sharedClass(
            {"self.log += [1];self.log += [1];self.log += [1]", "self.log += [2];self.log += [2];self.log += [2]"});
        QSet<QString> expected;
        for (QString order = "111222"; !order.isEmpty();) {
            // The last switch comes when a thread has ended, so it is not forced.
            if (order.count("12") + order.count("21") - 1 <= 2) {
                expected << "1 1 [" + order.split(QString(), Qt::SkipEmptyParts).join(u", ") + u']';
            }
            order = std::ranges::next_permutation(order).found ? order : QString();
        }
        QCOMPARE(expected.size(), 14);
        QCOMPARE(outcomesOf(code, "a b", lab::Equivalents::Once).first, expected);
    }

    void skipsOnlySchedulesThatCannotDiffer() {
        const QStringList pieces{"v = self.x;self.x = v * 2",
                                 "self.y = self.get() + 3",
                                 "with self.lock:;    self.log.append(self.y);    self.x += 1",
                                 "with self.lock:;    self.y *= 5",
                                 "if self.lock.acquire(False):;    self.log.append(0);    self.lock.release()",
                                 "v = None;self.log.append(self.x)"};
        std::mt19937 random(7); // NOLINT(cert-msc32-c, cert-msc51-cpp): the same programs every time
        const auto piece = [&] { return pieces[static_cast<qsizetype>(random() % 6)]; };
        for (const char* threads : {"a b", "a b", "a b", "a a", "a b", "c c a", "c b"}) {
            QStringList bodies{piece(), piece(), piece()};
            bodies[0] += u';' + piece();
            bodies[1] += u';' + piece();
            const auto [all, tried] = outcomesOf(sharedClass(bodies), threads, lab::Equivalents::Each);
            const auto [reached, needed] = outcomesOf(sharedClass(bodies), threads, lab::Equivalents::Once);
            QCOMPARE(reached, all);
            QVERIFY(needed < tried);
        }
    }

    void survivesHarmfulPrograms_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<Symptom>("symptom");
        QTest::addColumn<QString>("exception");
        QTest::newRow("loop") << popWith("while True:\n            pass") << Symptom::EndlessLoop << "";
        QTest::newRow("loop on one line") << popWith("while True: pass") << Symptom::EndlessLoop << "";
        QTest::newRow("loop at import") << "while True:\n    pass" << Symptom::EndlessLoop << "";
        QTest::newRow("flood") << popWith("while True: print('x' * 1000)") << Symptom::EndlessLoop << "";
        QTest::newRow("loop that catches all")
            << popWith("while True:\n            try: pass\n            except: pass") << Symptom::EndlessLoop << "";
        QTest::newRow("one endless call") << popWith("sum(range(10 ** 15))") << Symptom::Frozen << "";
        QTest::newRow("recursion") << popWith("self.pop()") << Symptom::Exception << "RecursionError";
        QTest::newRow("exception that cannot be printed")
            << popWith("raise type('Full', (Exception,), {'__str__': lambda it: it.typo})()") << Symptom::Exception
            << "Full";
        QTest::newRow("object that cannot be inspected")
            << popWith("vars(self)[3] = 4; return 1") << Symptom::WrongResult << "";
        QTest::newRow("input") << popWith("input()") << Symptom::Exception << "EOFError";
        QTest::newRow("exit") << popWith("exit()") << Symptom::Exception << "SystemExit";
        QTest::newRow("hard exit") << popWith("__import__('os')._exit(0)") << Symptom::PythonEnded << "";
        QTest::newRow("thread") << popWith("threading.Thread(target=print).start()") << Symptom::OwnThread << "";
        QTest::newRow("syntax") << popWith("print（1）") << Symptom::Exception << "SyntaxError";
        QTest::newRow("empty") << "" << Symptom::MissingName << "";
        QTest::newRow("other command") << popWith("__import__('redis').Redis().sadd('a', 1)") << Symptom::UnknownCommand
                                       << "";
    }

    void survivesHarmfulPrograms() {
        QFETCH(const QString, code);
        const lab::CheckResult result = lab::checkProgram(blockingQueue(), code);
        QVERIFY(result.failure.finding);
        const lab::Finding finding = result.failure.finding.value_or(lab::Finding());
        QTEST(finding.symptom, "symptom");
        QTEST(finding.error.type, "exception");
    }

    void limitsAProgramsMemory() {
        const lab::CheckResult result = lab::checkProgram(blockingQueue(), popWith("bytearray(10 ** 10)"));
        QCOMPARE(result.failure.finding.value_or(lab::Finding()).error.type, "MemoryError");
    }

    void keepsAFloodOfARushWithinBounds() {
        lab::Rush rush(shortRush(), 1000);
        QVERIFY(rush.play(blockingQueue(), popWith("print('x' * 10 ** 6)")).isFlawless());
        QCOMPARE(rush.output().front().words.front().size(), 100'000);
        QCOMPARE(rush.output().back().kind, lab::Note::Kind::Flooded);
    }

    void endsARushThatHandsOutSomethingElse() {
        const lab::RushResult result =
            lab::Rush(shortRush(), 1000).play(blockingQueue(), popWith("return ('lunch', '7001')"));
        QCOMPARE(result.finding.value_or(lab::Finding()).subject, "('lunch', '7001')");
    }

    void endsARushThatStandsStill() {
        const lab::RushResult result = lab::Rush(shortRush(), 1000).play(blockingQueue(), popWith("while True: pass"));
        QCOMPARE(result.tally.done, 0);
        QCOMPARE(result.orders, 6);
    }

    void canBeCancelled() {
        int reports = 0;
        const JobReport cancelSoon = [&reports](Count, Count) {
            if (++reports > 20) {
                throw Cancelled();
            }
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 lab::checkProgram(blockingQueue(), popWith("sum(range(10 ** 15))"), cancelSoon));
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 lab::Rush(shortRush(), 1).play(blockingQueue(), blockingQueue().solution, cancelSoon));
    }

    void needsNeitherRedisNorItsPackage() {
        const QTemporaryDir folder;
        QFile python(folder.filePath("python3"));
        QVERIFY(python.open(QIODevice::WriteOnly));
        python.write("#!/bin/sh\nexec " + findPython(PythonNeeds::Nothing).program.toUtf8() + " -S \"$@\"\n");
        python.close();
        python.setPermissions(python.permissions() | QFile::ExeOwner);
        const Variable chosen("QUEUELAB_PYTHON", python.fileName());
        const Variable path("PATH", folder.path());
        const lab::Task task = courseTasks()["redis-blocking"];
        QCOMPARE(verdictOf(lab::checkProgram(task, task.solution)), "pass");
        const lab::RushResult result = lab::Rush(shortRush(), 1000).play(task, task.solution);
        QVERIFY(result.usedStandIn);
        QVERIFY(result.isFlawless());
    }

    void namesWhatItLacks() {
        const auto symptom = [] {
            return lab::checkProgram(blockingQueue(), blockingQueue().solution)
                .failure.finding.value_or(lab::Finding())
                .symptom;
        };
        {
            const Variable chosen("QUEUELAB_PYTHON", "/nowhere/python3");
            QCOMPARE(symptom(), Symptom::NoPython);
        }
        const FullDisk full(100);
        QCOMPARE(symptom(), Symptom::CannotWrite);
    }

    void blamesAFaultyDriverAndNotTheStudent() {
        for (const char* driver :
             {"def (", "x = 1", "from queuelab import case\n@case\ndef a(lab): lab.promise('lunch')",
              "from queuelab import case\n@case\ndef a(lab): lab.taxi(lambda: 1 / 0)"}) {
            const lab::CheckResult result = lab::checkProgram({"own", {}, driver, {}}, "");
            QCOMPARE(result.failure.finding.value_or(lab::Finding()).symptom, Symptom::DriverError);
        }
    }

    /// A command that the code lab knows works alike on either private server.
    void standInRepliesAsTheServerDoes_data() {
        QTest::addColumn<QString>("kind");
        QTest::newRow("stand-in") << "stand-in";
        if (os::hasUnixSockets) {
            QTest::newRow("installed") << "installed";
        }
    }

    void standInRepliesAsTheServerDoes() {
        QFETCH(const QString, kind);
        const Variable chosen(redis::privateServerVariable, kind);
        const redis::PrivateServer server;
        const Variable path("PYTHONPATH", QUEUELAB_SOURCE_DIR "/core/lab");
        QProcess python;
        python.setProcessChannelMode(QProcess::MergedChannels);
        python.start(
            findPython(PythonNeeds::RedisPackage).program,
            {"-B", QUEUELAB_SOURCE_DIR "/tests/core/lab/compare_with_redis.py", server.address().secretUrl(), "4000"});
        QVERIFY(python.waitForFinished(120'000));
        const QByteArray output = python.readAll().trimmed();
        QVERIFY2(output == "4000", output.right(600).constData());
    }
};

const bool codeLabTest = registered<CodeLabTest>();

} // namespace ql::test

#include "code_lab_test.moc"
