#include "core/course/python_run.h"
#include "tests/support/full_disk.h"
#include "tests/support/processes.h"
#include "tests/support/servers.h"
#include "tests/support/suite.h"
#include "tests/support/variable.h"

#include <QDir>

namespace ql::test {

using namespace std::chrono_literals;

class PythonRunTest : public QObject {
    Q_OBJECT

    using End = PythonRun::Ending;

    struct Watched : PythonRun {
        explicit Watched(const QString& program, std::chrono::milliseconds limit = usualTimeLimit,
                         const QString& redisUrl = {})
            : PythonRun(program, limit, redisUrl) {
            connect(this, &PythonRun::printed, this, [this](const QString& text) { output += text; });
            connect(this, &PythonRun::ended, this, [this](End end) { endings << end; });
        }

        End ending() {
            until([this] { return !endings.isEmpty(); });
            return endings.front();
        }

        /// Such as "IndexError@2".
        [[nodiscard]] QString fault() const {
            const PythonError found = error().value_or(PythonError{});
            return found.type + u'@' + QString::number(found.line);
        }

        QString output;
        QList<End> endings;
    };

    static void until(const std::function<bool()>& condition) {
        if (!QTest::qWaitFor(condition, 60'000)) {
            throw std::runtime_error("It never happened.");
        }
    }

    /// A program called python3, in a new folder, which it returns.
    QString pythonThat(const QString& name, const QString& script) {
        QDir(folder_.path()).mkdir(name);
        QFile file(folder_.filePath(name + "/python3"));
        if (!file.open(QIODevice::WriteOnly)) {
            throw std::runtime_error("It cannot be written.");
        }
        file.write(("#!/bin/sh\n" + script + u'\n').toUtf8());
        file.setPermissions(QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        return folder_.filePath(name);
    }

    QTemporaryDir folder_;

private slots:
    void runsAsAScriptInAFolderOfItsOwn() {
        Watched run("import os, sys, threading\nprint('Jiří 王芳', os.listdir(), __name__, sys.argv)\n"
                    "print(threading.active_count(), [n for n in dir() if n[0] != '_'], file=sys.stderr)");
        QCOMPARE(run.ending(), End::Finished);
        QCOMPARE(run.output, "Jiří 王芳 ['example.py'] __main__ ['example.py']\n1 ['os', 'sys', 'threading']\n");
    }

    void namesTheErrorAndItsLine() {
        for (const auto& [code, fault] : {
                 std::pair{"def take():\n    return [].pop(0)\ntake()", "IndexError@2"},
                 {"import json\n\njson.loads('{')", "JSONDecodeError@3"},
                 {"print(1)\nif True\n    pass", "SyntaxError@2"},
                 {"\neval('1 +')", "SyntaxError@2"},
                 {"\nname = input('Name? ')", "EOFError@2"},
                 {"def a(): b()\ndef b(): a()\na()", "RecursionError@"},
                 {"import threading\ndef work():\n    1 / 0\nthreading.Thread(target=work).start()",
                  "ZeroDivisionError@3"},
             }) {
            Watched run(code);
            QCOMPARE(run.ending(), End::Failed);
            QVERIFY2(run.fault().startsWith(fault), qPrintable(run.fault() + " in " + code));
            QVERIFY2(run.output.contains("File \"example.py\"") && !run.output.contains("in main"),
                     qPrintable(run.output));
        }
    }

    void limitsItsMemory() {
        for (const auto& [code, fault] : {
                 std::pair{"\nhuge = 'x' * 3 * 10**9", "MemoryError@2"},
                 {"all = []\nwhile True: all.append(bytes(10**6))", "MemoryError@2"},
                 {"import threading, time\nwhile True: threading.Thread(target=time.sleep, args=[99], "
                  "daemon=True).start()",
                  "RuntimeError@2"},
             }) {
            Watched run(code);
            QCOMPARE(run.ending(), End::Failed);
            QCOMPARE(run.fault(), fault);
        }
    }

    void tellsExitFromACrash() {
        Watched exits("print(1)\nexit('Bye')\nprint(2)");
        QCOMPARE(exits.ending(), End::Exited);
        QCOMPARE(exits.lastLine(), 2);
        QCOMPARE(exits.output, "1\nBye\n");
        QCOMPARE(Watched("import os\nos.kill(os.getpid(), 9)").ending(), End::Died);
        QCOMPARE(Watched("import os\nos._exit(3)").ending(), End::Died);
    }

    void endsAFlood() {
        Watched run("while True: print('x' * 99)");
        QCOMPARE(run.ending(), End::Flooded);
        QCOMPARE(run.output, (QString(99, u'x') + u'\n').repeated(200));
    }

    void endsAnEndlessLoop() {
        Watched loop("n = 0\nwhile True: n = abs(n)", 300ms);
        QCOMPARE(loop.ending(), End::TimedOut);
        QVERIFY(loop.lastLine() == 2 || loop.lastLine() == 0); // Unknown if the machine let no beat through.
        QCOMPARE(
            Watched("import threading\ndef spin():\n    while True: pass\nthreading.Thread(target=spin).start()", 300ms)
                .ending(),
            End::TimedOut);
        QCOMPARE(Watched("n = 9\nprint(n ** n ** n)", 300ms).ending(), End::TimedOut);
    }

    void waitsForLongerThanItsTimeUntilItIsStopped() {
        Watched sleeps("import time\nprint('a')\ntime.sleep(2)\nprint('b')\ntime.sleep(999)", 1500ms);
        Watched locks("import threading\nlock = threading.Lock()\nlock.acquire()\nlock.acquire()", 1500ms);
        until([&] { return sleeps.output == "a\nb\n" || !sleeps.endings.isEmpty(); });
        for (const auto& [run, line] : {std::pair{&sleeps, 5}, {&locks, 4}}) {
            const PythonRun::Activity waiting{true, 0, {line}};
            until([&waiting, watched = run] { return watched->activity() == waiting || !watched->endings.isEmpty(); });
            run->stop();
            QCOMPARE(run->ending(), End::Stopped);
        }
    }

    void aConsumerWaitsOnTheServer() {
        redis::PrivateServer server;
        redis::Connection producer(server.address());
        Watched run("import os, redis\nr = redis.from_url(os.environ['REDIS_URL'], decode_responses=True)\n"
                    "while True:\n    print(r.blpop('orders', 0)[1])",
                    PythonRun::usualTimeLimit, server.address().secretUrl());
        const PythonRun::Activity waiting{true, 0, {4}};
        until([&] { return run.activity() == waiting && blockedClients(server.address()) == 1; });
        producer.call({"RPUSH", "orders", "a"});
        until([&] { return run.output == "a\n"; });
        run.stop();
        QCOMPARE(run.ending(), End::Stopped);
        until([&] { return blockedClients(server.address()) == 0; });
    }

    void theLimitOnOutputCountsFromTheLastWait() {
        Watched run("import os, time\nprint(os.getcwd())\nprint('a' * 15_000)\n"
                    "while not os.path.exists('go'): time.sleep(0.05)\nprint('b' * 15_000)");
        until([&] { return run.output.size() > 15'000 && run.activity().lines == QList{4}; });
        QVERIFY(QDir(run.output.section(u'\n', 0, 0)).mkdir("go"));
        QCOMPARE(run.ending(), End::Finished);
        QVERIFY(run.output.endsWith(QString(15'000, u'b') + u'\n'));
    }

    void countsTheThreadsThatOutliveTheMainProgram() {
        Watched run("from threading import *\ndef wait():\n    Event().wait()\n"
                    "for daemon in False, False, True:\n    Thread(target=wait, daemon=daemon).start()\n[].pop()");
        until([&] { return run.activity() == PythonRun::Activity{true, 2, {3}}; });
        QCOMPARE(run.fault(), "IndexError@6");
        run.stop();
        QCOMPARE(run.ending(), End::Stopped);
    }

    void takesItsProcessesAndItsFolderWithIt() {
        auto run = std::make_unique<Watched>(
            "import os, subprocess, sys\n"
            "child = subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(99)'])\n"
            "print(os.getpid(), child.pid, os.getcwd(), sep='\\n')\nchild.wait()");
        until([&] { return run->output.count(u'\n') == 3; });
        const QStringList left = run->output.split(u'\n');
        until([&] { return isAlive(left[0].toLongLong()) && isAlive(left[1].toLongLong()); });
        run.reset();
        until([&] { return !isAlive(left[0].toLongLong()) && !isAlive(left[1].toLongLong()); });
        QVERIFY(!QFile::exists(left[2]));
    }

    void saysSoIfTheDiskIsFull() {
        const FullDisk full(2);
        Watched run("print('too long')");
        QCOMPARE(run.ending(), End::CannotWrite);
    }

    void takesAPythonThatHasWhatTheStepNeeds() {
        const QString real = findPython(PythonNeeds::RedisPackage).program;
        const QString bare = pythonThat("bare", "exec '" + real + "' -S -E \"$@\"");
        const QString old = pythonThat("old", R"(printf '\nqueuelab ["/old/python3", "3.8.18", true]\n')");
        const QString broken = pythonThat("broken", "exit 1");
        const QString complete = pythonThat("complete", "exec '" + real + "' \"$@\"");
        const Variable unchosen("QUEUELAB_PYTHON", "");
        for (const auto& [folders, lack] : {std::pair{QStringList{broken}, Python::Lack::AnyPython},
                                            {{broken, old}, Python::Lack::NewerPython},
                                            {{old, bare, broken}, Python::Lack::RedisPackage},
                                            {{broken, old, bare, complete}, Python::Lack::Nothing}}) {
            const Variable path("PATH", folders.join(u':'));
            Watched run("import redis", PythonRun::usualTimeLimit, "unix://" + folder_.filePath("unused"));
            QCOMPARE(run.ending(), lack == Python::Lack::Nothing ? End::Finished : End::NoPython);
            QCOMPARE(run.python().lack, lack);
        }
    }

    void stopsWhileAPythonHangsAtItsStart() {
        const QString started = folder_.filePath("started");
        const Variable chosen("QUEUELAB_PYTHON",
                              pythonThat("hanging", ": > '" + started + "'; exec sleep 99") + "/python3");
        Watched run("pass");
        until([&] { return QFile::exists(started); });
        const QDeadlineTimer wellBeforeTheSearchGivesUp(5s);
        run.stop();
        QCOMPARE(run.ending(), End::Stopped);
        QVERIFY(!wellBeforeTheSearchGivesUp.hasExpired());
    }
};

const bool pythonRunTest = registered<PythonRunTest>();

} // namespace ql::test

#include "python_run_test.moc"
