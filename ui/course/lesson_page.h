#pragma once

#include "ui/course/step_session.h"
#include "ui/widgets/parts.h"

class QScrollArea;
class QSplitter;

namespace ql {

class StepView;

/// A lesson or a review, one step at a time, and then the page that ends it.
class LessonPage : public QWidget {
    Q_OBJECT

public:
    LessonPage(Course& course, RunParts& runs);

    /// In its lesson, or else as one of the exercises of a review.
    void open(const Place& place, QList<Place> review = {});
    /// So that the next Tab goes into the step.
    void focusStep();
    void leave();
    [[nodiscard]] StepSession* session() const { return session_.get(); }

signals:
    void homeWanted();
    void placeChosen(const ql::Place& place);
    void reviewChosen(const QList<ql::Place>& places);
    void stepOpened();

private:
    void rebuild();
    QWidget* makeStepView();
    QWidget* makeEndingView();
    void placeEditor(StepView& view);
    void removeStepParts();
    /// Once it has been laid out.
    void scrollTo(QWidget* widget);
    void rebuildInNewLanguage();
    void refreshMarkers();
    void goOn();
    /// The position after the last step is the ending.
    void goTo(qsizetype target);
    [[nodiscard]] qsizetype position() const { return isAtEnd_ ? route_.size() : route_.indexOf(session_->place()); }
    /// Where Next leads from the ending, unless that is the start page.
    [[nodiscard]] std::optional<Place> wayOn() const;

    Course& course_;
    RunParts& runs_;
    std::unique_ptr<StepSession> session_;
    /// The steps that Back and Next go through.
    QList<Place> route_;
    StudyMode mode_ = StudyMode::Lesson;
    /// The ending is on show. The stage keeps the session's run.
    bool isAtEnd_ = false;
    QLabel* heading_;
    QHBoxLayout* markers_;
    /// Above the scrolling text, so that feedback never pushes it away.
    QLabel* title_;
    QScrollArea* scroller_;
    /// The step's text, and below it the editor if the step is a programming task.
    QSplitter* body_;
    QHBoxLayout* bottom_ = nullptr;
    /// Between Back and Next, so that no fold cuts it. Null in a step with no variants.
    QWidget* variantBar_ = nullptr;
    QPushButton* back_;
    QPushButton* next_;
    QLabel* counter_;
};

} // namespace ql
