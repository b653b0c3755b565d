#pragma once

#include "core/lab/task.h"

#include <QWidget>

class QProgressBar;
class QPushButton;

namespace ql {

class CodeEditor;
class CodeLab;
class CurrentRun;
class StepSession;

/// Shows where the threads stand and what has gone wrong, if the editor holds the program that the lab has tried.
void markProgram(CodeEditor& editor, const CodeLab& lab);

/// The editor of a programming task, with Check, Run and the step's Hint. It stands below the step's text, and never
/// scrolls away.
class CodePane : public QWidget {
    Q_OBJECT

public:
    CodePane(StepSession& session, const lab::Task& task, const CurrentRun& run, QPushButton* help);

signals:
    /// For the step's text to show. `look` is a label's.
    void said(const QString& sentence, const char* look);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeButtons(QPushButton* help);
    /// The text gets what it can use of the room, up to that share, unless the student has moved the divider.
    void shareRoom(int percentForText);
    void runOrStop();
    void showActivity();
    void showMarks();

    StepSession& session_;
    const lab::Task& task_;
    CodeLab& lab_;
    CodeEditor* editor_;
    QPushButton* check_;
    QPushButton* run_;
    QProgressBar* progress_;
    /// The step of a schedule that the marks show, so that the editor is not scrolled with every frame.
    int marked_ = -1;
    bool hasOwnSize_ = false;
    int hintsShown_;
};

} // namespace ql
