#pragma once

#include "core/course/python_run.h"
#include "ui/widgets/parts.h"

class QPlainTextEdit;

namespace ql {

class StepSession;

/// The step's Python example, to edit, run and reset. Nothing runs until the student asks.
class PythonPane : public QWidget {
    Q_OBJECT

public:
    explicit PythonPane(StepSession& session);

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    void appeared(QWidget* widget);

private:
    void runOrStop();
    void showEnding(PythonRun::Ending ending);

    StepSession& session_;
    QPlainTextEdit* code_;
    QPlainTextEdit* output_;
    QPushButton* run_;
    QLabel* message_;
    PythonRun* running_ = nullptr;
};

} // namespace ql
