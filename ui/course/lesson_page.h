#pragma once

#include "ui/course/step_session.h"
#include "ui/widgets/parts.h"

class QScrollArea;
class QSplitter;

namespace ql {

class StepView;

/// A lesson, one step at a time.
class LessonPage : public QWidget {
    Q_OBJECT

public:
    LessonPage(Course& course, RunParts& runs);

    void open(const Place& place);
    /// So that the next Tab goes into the step.
    void focusStep();
    void leave();
    [[nodiscard]] StepSession* session() const { return session_.get(); }
    /// The width that the step on show would like.
    [[nodiscard]] int preferredWidth() const { return preferredWidth_; }

signals:
    void homeWanted();
    void stepOpened();

private:
    void rebuild();
    void placeEditor(StepView& view);
    void refreshMarkers();
    void goOn();
    void goBy(qsizetype steps);
    [[nodiscard]] qsizetype position() const { return session_->lesson().indexOf(session_->step().id); }

    Course& course_;
    RunParts& runs_;
    std::unique_ptr<StepSession> session_;
    int preferredWidth_ = 0;
    QLabel* heading_;
    QHBoxLayout* markers_;
    QScrollArea* scroller_;
    /// The step's text, and below it the editor if the step is a programming task.
    QSplitter* body_;
    QPushButton* back_;
    QPushButton* next_;
    QLabel* counter_;
};

} // namespace ql
