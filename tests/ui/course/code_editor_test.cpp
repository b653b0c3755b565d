#include "tests/support/suite.h"
#include "ui/code/code_editor.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QScrollBar>
#include <QSignalSpy>
#include <QVBoxLayout>

namespace ql::test {

class CodeEditorTest : public QObject {
    Q_OBJECT

    /// An editor that has the focus, between two other fields.
    struct Desk : QWidget {
        explicit Desk(const QString& code = {}) {
            auto* column = new QVBoxLayout(this);
            column->addWidget(before);
            column->addWidget(editor);
            column->addWidget(after);
            editor->setPlainText(code);
            editor->moveCursor(QTextCursor::End);
            resize(500, 300);
            show();
            activateWindow();
            if (!QTest::qWaitForWindowActive(this, 30'000)) {
                throw std::runtime_error("The window is not active.");
            }
            editor->setFocus();
        }

        void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const {
            QTest::keyClick(windowHandle(), key, modifiers);
        }

        void type(const QString& text) const {
            const QHash<QChar, Qt::Key> special{{'\t', Qt::Key_Tab}, {'\n', Qt::Key_Return}, {'\b', Qt::Key_Backspace}};
            for (const QChar key : text) {
                special.contains(key) ? press(special[key]) : QTest::keyClick(editor, key.toLatin1());
            }
        }

        void paste(const QString& text) const {
            QApplication::clipboard()->setText(text);
            press(Qt::Key_V, Qt::ControlModifier);
        }

        /// How much of the editor has exactly this colour.
        [[nodiscard]] int pixelsOf(const QColor& color) const {
            const QImage image = editor->grab().toImage();
            int count = 0;
            for (int y = 0; y < image.height(); ++y) {
                for (int x = 0; x < image.width(); ++x) {
                    count += image.pixel(x, y) == color.rgb() ? 1 : 0;
                }
            }
            return count;
        }

        QLineEdit* before = new QLineEdit;
        CodeEditor* editor = new CodeEditor;
        QLineEdit* after = new QLineEdit;
    };

private slots:
    void homeGoesToTheFirstWordAndThenToTheMargin() {
        const Desk desk("if a:\n    b = 1");
        desk.press(Qt::Key_Home, Qt::ShiftModifier);
        QCOMPARE(desk.editor->textCursor().selectedText(), "b = 1");
        for (const int column : {0, 4}) {
            desk.press(Qt::Key_Home);
            QCOMPARE(desk.editor->textCursor().positionInBlock(), column);
        }
    }

    void indentsAsItIsTyped() {
        for (const auto& [keys, code] : {
                 std::pair{"class A:\ndef f(self):\nx = 1\nreturn x\ny", "class A:\n    def f(self):\n        x = 1\n"
                                                                         "        return x\n    y"},
                 {"if a:  # why\nb", "if a:  # why\n    b"},
                 {"a  # note:\nb", "a  # note:\nb"},
                 {"a = '(:'\nb", "a = '(:'\nb"},
                 {"f(1,\n2)", "f(1,\n    2)"},
                 {"if a:\nreturned = 1\nb", "if a:\n    returned = 1\n    b"},
                 {"if a:\nif b:\nc\n\bd\n\be", "if a:\n    if b:\n        c\n    d\ne"},
                 {"ab\tc", "ab  c"},
                 {"a    \bb", "a   b"},
                 {"      \bb", "    b"},
             }) {
            const Desk desk;
            desk.type(keys);
            QCOMPARE(desk.editor->code(), code);
        }
    }

    void changesWholeLinesAndUndoesEachChangeAtOnce() {
        const QStringList states{"if a:\n\n  b", "    if a:\n\n      b", "    # if a:\n\n    #   b", "# if a:\n\n#   b",
                                 "if a:\n\n  b"};
        const Desk desk(states[0]);
        desk.editor->selectAll();
        qsizetype state = 0;
        for (const QKeyCombination key : {QKeyCombination(Qt::Key_Tab), Qt::CTRL | Qt::Key_Slash,
                                          Qt::SHIFT | Qt::Key_Backtab, Qt::CTRL | Qt::Key_Slash}) {
            desk.press(key.key(), key.keyboardModifiers());
            QCOMPARE(desk.editor->code(), states[++state]);
        }
        while (state > 0) {
            desk.press(Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(desk.editor->code(), states[--state]);
        }
        QVERIFY(!desk.editor->document()->isUndoAvailable());
    }

    void undoesAReplacementAndNothingElse() {
        const Desk desk;
        desk.type("mine");
        desk.editor->replaceCode("one\ntwo");
        desk.type("x");
        for (const char* code : {"one\ntwo", "mine"}) {
            desk.press(Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(desk.editor->code(), code);
        }
        desk.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(desk.editor->code(), "one\ntwo");
    }

    void cleansOnlyTheIndentationAndLineEndsOfWhatIsPasted() {
        const Desk desk;
        desk.paste("if a:\r\n\tb = '\t'\r  \tc =\u00A01");
        QCOMPARE(desk.editor->code(), "if a:\n    b = '\t'\n    c =\u00A01");
    }

    void refusesEveryEditPastItsLimit() {
        const QString full = QString("a = 12345\n").repeated(10'000);
        const Desk desk(full.chopped(1));
        const QSignalSpy refusals(desk.editor, &CodeEditor::refused);
        desk.type("\n");
        QCOMPARE(refusals.size(), 0);
        desk.type("x\t\n");
        desk.paste("x");
        desk.paste(full.repeated(50));
        QInputMethodEvent typed;
        typed.setCommitString("队");
        QCoreApplication::sendEvent(desk.editor, &typed);
        desk.editor->replaceCode(full + u'x');
        desk.editor->selectAll();
        desk.type("\t");
        QCOMPARE(refusals.size(), 8);
        QVERIFY(refusals.front().front().toString().contains(QLocale().toString(100'000)));
        QVERIFY(desk.editor->code() == full);
        desk.type("x");
        QCOMPARE(desk.editor->code(), "x");
    }

    void longerCodeLoadsAndCanBeShortened() {
        const Desk desk(QString("# 3456789\n").repeated(10'001));
        desk.type("x\b");
        QCOMPARE(desk.editor->code().size(), 100'009);
    }

    void showsItsMarksUntilTheNextEdit() {
        const Desk desk(QString("a\n").repeated(200));
        const Tone tone{Qt::magenta, Qt::yellow};
        const QColor errorTint = Theme::current().bad.soft;
        desk.editor->setMarkers({{100, "Taxi 1", tone, true}, {100, "Taxi 2", {Qt::darkCyan, Qt::cyan}}});
        QVERIFY(desk.pixelsOf(tone.strong) > 100 && desk.pixelsOf(tone.soft) > 1000 && desk.pixelsOf(Qt::cyan) > 100);
        QVERIFY(desk.pixelsOf(errorTint) < 100);
        desk.editor->setErrorLine(3);
        QVERIFY(desk.pixelsOf(errorTint) > 1000 && desk.pixelsOf(tone.soft) == 0);

        Theme::current().apply();
        desk.press(Qt::Key_Left);
        QVERIFY(desk.editor->errorLine() == 3 && desk.editor->markers().size() == 2);
        desk.type("b");
        QVERIFY(desk.editor->errorLine() == 0 && desk.editor->markers().isEmpty());
        desk.editor->setErrorLine(999);
        QCOMPARE(desk.editor->errorLine(), 201);
    }

    void theKeyboardIsNeverTrapped() {
        const Desk desk;
        desk.press(Qt::Key_Escape);
        desk.press(Qt::Key_Tab);
        QVERIFY(desk.after->hasFocus());
        desk.press(Qt::Key_Backtab, Qt::ShiftModifier);
        QVERIFY(desk.editor->hasFocus());
        desk.press(Qt::Key_Backtab, Qt::ShiftModifier); // Only passing through.
        QVERIFY(desk.before->hasFocus());
        desk.type("\ta\t");
        desk.press(Qt::Key_Escape);
        desk.type("b\t");
        QCOMPARE(desk.editor->code(), "a   b   ");
        desk.editor->setReadOnly(true);
        desk.type("\n\t");
        QVERIFY(desk.after->hasFocus());
        QCOMPARE(desk.editor->code(), "a   b   ");
    }

    void asksToRunAndToCheck() {
        const Desk desk("a");
        const QSignalSpy runs(desk.editor, &CodeEditor::runWanted);
        const QSignalSpy checks(desk.editor, &CodeEditor::checkWanted);
        desk.press(Qt::Key_Return, Qt::ControlModifier);
        QVERIFY(runs.size() == 1 && checks.isEmpty());
        desk.press(Qt::Key_Enter, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(runs.size() == 1 && checks.size() == 1);
        QCOMPARE(desk.editor->code(), "a");
    }
};

const bool codeEditorTest = registered<CodeEditorTest>();

} // namespace ql::test

#include "code_editor_test.moc"
