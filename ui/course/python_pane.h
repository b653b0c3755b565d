#pragma once

#include "core/course/python_run.h"
#include "ui/widgets/parts.h"

class QPlainTextEdit;

namespace ql {

class CodeEditor;
class StepSession;
class StickyBar;

/// The step's Python example, to edit, run, reset and save. Nothing runs until the student asks.
class PythonPane : public QWidget {
    Q_OBJECT

public:
    /// Its buttons stay in view wherever `page` is scrolled to.
    PythonPane(StepSession& session, QWidget& page);

signals:
    /// The program has run to its end with no error.
    void succeeded();

private:
    QLayout* makeButtons();
    void fitBoxes();
    void runOrStop();
    void showOutput(const QString& text);
    void showActivity();
    void showProblem(const QString& ending = {}, int line = 0);
    void showEnding(PythonRun::Ending ending);
    void showState(const QString& sentence);
    void say(const QString& sentence, const char* look = "note");

    StepSession& session_;
    CodeEditor* code_;
    QPushButton* run_;
    QLabel* state_;
    QPlainTextEdit* output_;
    QLabel* message_;
    /// Holds the three above.
    QWidget* results_;
    StickyBar* buttons_;
    PythonRun* running_ = nullptr;
};

} // namespace ql
