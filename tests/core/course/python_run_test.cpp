#include "core/course/python_run.h"
#include "tests/support/suite.h"

#include <QSignalSpy>

namespace ql::test {

class PythonRunTest : public QObject {
    Q_OBJECT

    using End = PythonRun::Ending;

    static End endingOf(PythonRun& run) {
        QSignalSpy ended(&run, &PythonRun::ended);
        if (!ended.wait(30'000)) {
            throw std::runtime_error("It did not end.");
        }
        return ended.front().front().value<End>();
    }

private slots:
    void runsInAFolderOfItsOwn() {
        PythonRun run("import os\nprint('Jiří 王芳', os.listdir())", PythonRun::usualTimeLimit);
        QCOMPARE(endingOf(run), End::Finished);
        QCOMPARE(run.output().trimmed(), "Jiří 王芳 ['example.py']");
    }

    void saysHowItEnded() {
        for (const auto& [code, ending] : {std::pair{"[].pop(0)", End::Failed},
                                           {"input()", End::WantedInput},
                                           {"while True: print('x' * 99)", End::Flooded}}) {
            PythonRun run(code, PythonRun::usualTimeLimit);
            QCOMPARE(endingOf(run), ending);
            QVERIFY(!run.output().isEmpty() && run.output().size() <= PythonRun::mostOutput);
        }
    }

    void endsAnEndlessLoop() {
        PythonRun late("while True: pass", std::chrono::milliseconds{200});
        QCOMPARE(endingOf(late), End::TimedOut);
        PythonRun stopped("while True: pass", PythonRun::usualTimeLimit);
        stopped.stop();
        QCOMPARE(endingOf(stopped), End::Stopped);
    }

    void saysSoIfThereIsNoPython() {
        const QByteArray path = qgetenv("PATH");
        const QTemporaryDir empty;
        qputenv("PATH", empty.path().toUtf8());
        PythonRun run("pass", PythonRun::usualTimeLimit);
        qputenv("PATH", path);
        QCOMPARE(endingOf(run), End::NoPython);
    }
};

const bool pythonRunTest = registered<PythonRunTest>();

} // namespace ql::test

#include "python_run_test.moc"
