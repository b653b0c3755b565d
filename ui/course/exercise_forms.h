#pragma once

class QWidget;

namespace ql {

class StepSession;

/// Where the student answers the step's question.
struct QuestionForm {
    /// Null if there is nothing to fill in.
    QWidget* widget = nullptr;
    /// The step needs no button to run it.
    bool runsItself = false;
};

QuestionForm makeQuestionForm(StepSession& session);

} // namespace ql
