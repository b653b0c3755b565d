#include "tests/app/program.h"
#include "tests/support/code_lab.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace ql::test {

class TryCommandTest : public QObject {
    Q_OBJECT

    void write(const QString& name, const QByteArray& bytes) {
        QFile file(folder_.filePath(name));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(bytes);
    }
    Program::Result call(const QString& arguments) { return Program(folder_.path(), "try " + arguments).finish(); }
    static QString solution() { return courseTasks()["blocking-queue"].solution; }

    QTemporaryDir folder_;

private slots:
    void passesARightFileAsNotepadSavesIt() {
        write("queue.py", "\xEF\xBB\xBF" + solution().replace("\n", "\r\n").replace("    ", "\t").toUtf8());
        const Program::Result result = call("blocking-queue queue.py --format json");
        QCOMPARE(result.status, 0);
        QCOMPARE(QJsonDocument::fromJson(result.out)[u"verdict"].toString(), "pass");
    }

    void reportsAFault() {
        const QString code = solution().replace("while ", "if ");
        const qsizetype line = code.left(code.indexOf("popleft")).count(u'\n') + 1;
        write("if.py", code.toUtf8());
        const Program::Result result = call("blocking-queue if.py --format json");
        const QJsonObject json = QJsonDocument::fromJson(result.out).object();
        QCOMPARE(result.status, 1);
        QCOMPARE(json["verdict"].toString() + json["fault"].toString() + json["mistake"].toString(),
                 "faulterrorif_for_while");
        QCOMPARE(json["line"].toInt(), line);
        QVERIFY(json["schedules"].toInt() > 0);
        QCOMPARE(json["steps"].toArray().last().toObject(), QJsonObject({{"thread", "taxi-1"}, {"line", line}}));
        QVERIFY(call("blocking-queue if.py --lang de").out.contains("Taxi 1 ist aufgewacht"));
    }

    void givesNoVerdictWithStatusTwo() {
        write("own.py", "import threading\nthreading.Thread()\n");
        for (const auto& [arguments, cause] : {std::pair{"blocking-queue own.py --format json", "Thread"},
                                               {"blocking-queue nowhere.py", "nowhere.py"},
                                               {"blocking own.py", "blocking-queue"}}) {
            const Program::Result result = call(arguments);
            QCOMPARE(result.status, 2);
            QCOMPARE(result.out, "");
            QVERIFY2(result.messages.contains(cause), qPrintable(result.messages));
        }
    }

    void checksTheTaskThatTheManualShows() {
        QFile manual(QUEUELAB_SOURCE_DIR "/docs/code-tasks.md");
        QVERIFY(manual.open(QIODevice::ReadOnly));
        const QString driver =
            QString::fromUtf8(manual.readAll()).section("# counter.driver.py\n", 1).section("```", 0, 0);
        const QByteArray racy =
            "class Counter:\n    n = 0\n    def add(self):\n        n = self.n\n        self.n = n + 1\n"
            "    def total(self):\n        return self.n\n";
        const QByteArray right =
            QByteArray(racy).replace("n = self.n\n        self.n = n + 1", "with lock:\n            self.n += 1") +
            "import threading\nlock = threading.Lock()\n";
        QDir(folder_.path()).mkdir("own");
        write("own/lesson.toml", "format = 1\n[scenario.a]\norders.waiting = 3\n[[step]]\nid = 'a'\nscenario = 'a'\n"
                                 "exercise = { kind = 'code', task = 'counter' }\n");
        write("own/en.md", "# Own\n## a: A\nText\n");
        write("own/counter.driver.py", driver.toUtf8());
        write("own/counter.start.py", racy);
        write("own/counter.solution.py", right);
        QCOMPARE(call("counter own/counter.solution.py --lesson own").status, 0);
        const Program::Result result = call("counter own/counter.start.py --lesson own");
        QCOMPARE(result.status, 1);
        QVERIFY2(result.out.contains("total() returned 1, but it should have returned 2"), result.out.constData());
    }
};

const bool tryCommandTest = registered<TryCommandTest>();

} // namespace ql::test

#include "try_command_test.moc"
