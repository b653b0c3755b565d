#pragma once

#include "ui/course/exercise_forms.h"
#include "ui/widgets/parts.h"

namespace ql {

/// One step's text, exercise, buttons and feedback, in the current language.
class StepView : public QWidget {
    Q_OBJECT

public:
    explicit StepView(StepSession& session);

    /// Plain text about the student's program, until its next verdict.
    void say(const QString& sentence, const char* look);

signals:
    /// Something has appeared that should be scrolled to.
    void appeared(QWidget* widget);

private:
    QLayout* makeActions();
    QLayout* makeVariantRow();
    void showVerdict();
    void refresh();
    void display(QLabel* label, const QString& markdown);
    [[nodiscard]] QString helpText() const;

    StepSession& session_;
    QuestionForm form_;
    QPushButton* run_ = nullptr;
    QPushButton* check_ = nullptr;
    QPushButton* help_;
    QLabel* verdict_;
    QLabel* paused_;
    QLabel* feedback_;
    QLabel* hints_;
};

} // namespace ql
