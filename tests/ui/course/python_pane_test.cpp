#include "tests/support/processes.h"
#include "tests/support/variable.h"
#include "tests/ui/course/student.h"
#include "ui/code/code_editor.h"

#include <QScrollArea>
#include <QScrollBar>

namespace ql::test {

class PythonPaneTest : public QObject {
    Q_OBJECT

    struct Programmer : Student {
        explicit Programmer(const char* language = "en") : Student(language) {
            goTo("why-a-queue", "python");
            runText = buttonText();
        }

        void start(const QString& code) {
            typeInto("code", code);
            click("runPython");
        }

        void waitForTheEnd() {
            waitFor([this] { return buttonText() == runText; });
        }

        void run(const QString& code) {
            start(code);
            waitForTheEnd();
        }

        QString buttonText() { return find<QPushButton>("runPython").text(); }
        CodeEditor& editor() { return find<CodeEditor>("code"); }
        QString output() { return sees("output") ? find<QPlainTextEdit>("output").toPlainText() : QString(); }

        QString runText;
    };

    static bool isWhollyInView(const QWidget& widget) { return widget.visibleRegion().boundingRect() == widget.rect(); }

private slots:
    void explainsAnErrorInTheStudentsLanguageAndMarksItsLine() {
        Programmer student("zh");
        student.run("a = 1\nprint（a）");
        QVERIFY2(student.text("pythonMessage").contains("全角"), qUtf8Printable(student.text("pythonMessage")));
        QCOMPARE(student.editor().errorLine(), 2);
        student.run("print(1)");
        QVERIFY(!student.sees("pythonMessage") && student.editor().errorLine() == 0);
        QCOMPARE(student.output(), "1\n");
    }

    void saysHowEachProgramEnded() {
        Programmer student;
        for (const auto& [code, label, words] : {std::tuple{"a = 1", "pythonState", "printed nothing"},
                                                 {"\nexit()", "pythonState", "exit() in line 2"},
                                                 {"input()", "pythonMessage", "Line 1: input() cannot read"},
                                                 {"[0] * 10**10", "pythonMessage", "more memory"},
                                                 {"import os; os._exit(9)", "pythonMessage", "unexpectedly"},
                                                 {"while 1: print(end='x')", "pythonMessage", "printed too much"}}) {
            student.run(code);
            QVERIFY2(student.text(label).contains(words), qPrintable(student.text(label)));
        }
        const Variable chosen("QUEUELAB_PYTHON", student.folder.filePath("nothing"));
        student.run("a = 1");
        QVERIFY(student.text("pythonMessage").contains(QDir::toNativeSeparators(student.folder.filePath("nothing"))));
    }

    void showsWhereTheProgramWaitsUntilItIsStopped() {
        Programmer student;
        student.start("import time\nprint('ready')\ntime.sleep(999)");
        Student::waitFor([&] { return student.editor().markers().value(0).line == 3; });
        QVERIFY(student.text("pythonState").contains("waiting"));
        QCOMPARE(student.output(), "ready\n");
        student.click("runPython");
        student.waitForTheEnd();
        QVERIFY(student.text("pythonState").contains("You stopped") && student.editor().markers().isEmpty());

        student.start("import threading, time\nthreading.Thread(target=time.sleep, args=[999]).start()");
        Student::waitFor([&] { return student.text("pythonState").contains("1 thread "); });
    }

    void endsTheProgramWithItsStepAndWithTheWindow() {
        Programmer student;
        for (const bool closes : {false, true}) {
            student.goTo("why-a-queue", "python");
            student.start("import os, time\nprint(os.getpid())\ntime.sleep(999)");
            Student::waitFor([&] { return student.output().endsWith(u'\n'); });
            const qint64 process = student.output().toLongLong();
            QVERIFY(isAlive(process));
            closes ? student.window.reset() : student.click("back");
            Student::waitFor([&] { return !isAlive(process); });
        }
    }

    void keepsRunAndTheCursorInViewWhereverThePageIsScrolled() {
        Programmer student("de");
        student.window->resize(1024, 600);
        student.run(QString("print(1)\n").repeated(40) + "[].pop()");
        QVERIFY(isWhollyInView(student.find("pythonMessage")));
        QWidget* widget = &student.editor();
        while (qobject_cast<QScrollArea*>(widget) == nullptr) {
            widget = widget->parentWidget();
        }
        QScrollBar& bar = *qobject_cast<QScrollArea*>(widget)->verticalScrollBar();
        QVERIFY(bar.maximum() > 300);
        for (const int position : {0, bar.maximum() / 2, bar.maximum()}) {
            bar.setValue(position);
            QVERIFY(isWhollyInView(student.find("runPython")));
        }
        student.editor().setFocus();
        student.press(Qt::Key_Home, Qt::ControlModifier);
        const QWidget& code = *student.editor().viewport();
        Student::waitFor([&] { return code.visibleRegion().contains(student.editor().cursorRect()); });
        const QPoint cursor = code.mapTo(student.window.get(), student.editor().cursorRect().topLeft());
        QCOMPARE(student.window->childAt(cursor), &code);
    }

    void savesTheCodeAndSaysSo() {
        Programmer student;
        student.typeInto("code", "print('Jiří 王芳')\n");
        student.click("savePython");
        const QString path = student.answerFileDialog("mine.py");
        QCOMPARE(contentsOf(path), "print('Jiří 王芳')\n");
        QVERIFY(student.text("pythonMessage").contains(QDir::toNativeSeparators(path)));
    }

    void undoesAReset() {
        Programmer student;
        student.typeInto("code", "mine");
        student.click("resetPython");
        QVERIFY(student.editor().code().startsWith("queue = []"));
        student.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(student.course().progress().record({"why-a-queue", "python"}).code, QString("mine"));
    }
};

const bool pythonPaneTest = registered<PythonPaneTest>();

} // namespace ql::test

#include "python_pane_test.moc"
