#pragma once

#include "ui/course/course.h"
#include "ui/widgets/parts.h"

class QScrollArea;

namespace ql {

/// The course with the student's progress, the review, and the ways to the glossary and the playground.
class StartPage : public QWidget {
    Q_OBJECT

public:
    StartPage(Course& course, QWidget* parent);

    void rebuild();
    /// Empty, for the window to fill.
    [[nodiscard]] QMenu& teacherMenu() const { return *teacherMenu_; }

signals:
    void placeChosen(const ql::Place& place);
    void ownLessonChosen(const QString& folder);
    void editWanted(const QString& folder);
    void reviewWanted();
    void playgroundWanted();

private:
    void fillProfileMenu();
    void askForName();
    void useProfile(const QString& name);
    void addLessons(QVBoxLayout& column);
    void addOwnLessons(QVBoxLayout& column);
    void addReview(QVBoxLayout& column);

    Course& course_;
    QPushButton* profile_;
    QPushButton* continue_;
    QScrollArea* scroller_;
    QMenu* teacherMenu_ = nullptr;
};

} // namespace ql
