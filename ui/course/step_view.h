#pragma once

#include "ui/course/exercise_forms.h"
#include "ui/widgets/parts.h"

namespace ql {

class TermText;

/// One step's text, exercise, buttons and feedback, in the current language.
class StepView : public QWidget {
    Q_OBJECT

public:
    explicit StepView(StepSession& session);

    /// Plain text about the student's program, until its next verdict.
    void say(const QString& sentence, const char* look);
    /// "New numbers" and the variant's code, for the page to keep in sight. Null if the step has no variants.
    [[nodiscard]] QWidget* makeVariantBar();
    /// "Hint", and later "Solution". The page may move it to where it stays in sight.
    [[nodiscard]] QPushButton* helpButton() const { return help_; }
    /// For a view with no lesson page around it.
    void addTitleAndVariantBar();

signals:
    /// Something has appeared that should be scrolled to.
    void appeared(QWidget* widget);

private:
    QLayout* makeActions();
    void addTextAndCode(QLayout& column);
    void runIt();
    void showMoreHelp();
    void showVerdict();
    void refresh();
    void display(TermText* label, const QString& markdown);
    [[nodiscard]] QString helpText() const;

    StepSession& session_;
    QuestionForm form_;
    QPushButton* run_ = nullptr;
    QPushButton* check_ = nullptr;
    QPushButton* help_;
    QLabel* verdict_;
    TermText* paused_;
    TermText* feedback_;
    TermText* hints_;
};

} // namespace ql
