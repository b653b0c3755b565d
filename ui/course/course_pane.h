#pragma once

#include "ui/course/course.h"
#include "ui/widgets/parts.h"

class QStackedLayout;

namespace ql {

class LessonPage;
class StartPage;
class StepSession;
struct RunParts;

/// The pane beside the stage: the start page, or a lesson.
class CoursePane : public QFrame {
    Q_OBJECT

public:
    CoursePane(RunParts& runs, QWidget* parent);
    ~CoursePane() override;

    [[nodiscard]] Course& course() { return course_; }
    [[nodiscard]] QMenu& teacherMenu() const;
    /// Null on the start page.
    [[nodiscard]] StepSession* session() const;
    void openStep(const Place& place);
    /// Its folder, or its one file.
    void openOwnLesson(const QString& folder);
    /// Meanwhile each step is blank, and nothing is saved. The open one keeps its numbers and its program.
    void setPresenting(bool isPresenting);
    /// Brings the playground back as it was left.
    void showStartPage();
    /// All steps of all lessons get one width, so that nothing moves between them. The stage gets more.
    void fitInto(int windowWidth);

signals:
    void stepChanged();
    void editWanted(const QString& folder);

private:
    void review(const QList<Place>& places);
    void showStep(const Place& place, const QList<Place>& review = {});
    void resume();
    void refreshWarning();

    RunParts& runs_;
    Course course_;
    std::optional<std::pair<Scenario, double>> playground_;
    /// The step that was open when a lesson was read again.
    std::optional<Place> interrupted_;
    int windowWidth_ = 0;
    QStackedLayout* pages_;
    StartPage* start_;
    LessonPage* lesson_;
    QLabel* warning_;
};

} // namespace ql
