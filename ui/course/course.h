#pragma once

#include "core/course/profile.h"
#include "ui/course/own_lessons.h"

namespace ql {

/// The lessons, and the progress of the student who is at the computer.
class Course : public QObject {
    Q_OBJECT

public:
    /// Long work shows its progress over `window`.
    Course(QList<Lesson> lessons, QString profileFolder, const QString& profileName, QWidget* window);

    [[nodiscard]] const QList<Lesson>& lessons() const { return lessons_; }
    [[nodiscard]] const Lesson* lesson(const QString& id) const;

    [[nodiscard]] OwnLessons& own() { return own_; }

    [[nodiscard]] const Progress& progress() const { return profile_->progress(); }
    [[nodiscard]] Profile& profile() const { return *profile_; }
    /// Where the work on a step goes: to the student, or during a presentation nowhere.
    [[nodiscard]] Profile& profileForSteps() const { return scratch_ ? *scratch_ : *profile_; }
    /// While no step is open. A presentation begins with that progress, and null ends it.
    void useScratch(const Progress* start) {
        scratch_ = start != nullptr ? std::make_unique<Profile>(*start) : nullptr;
    }
    /// Every one that has been used since the start.
    [[nodiscard]] QList<Profile*> profiles();
    [[nodiscard]] QStringList profileNames() const;
    void useProfile(const QString& name);

    /// Calls `then` once the step can be opened with no delay, unless the user cancels or the step is gone.
    /// In a teacher's own lesson, finding a variant's numbers may take long.
    void whenReady(const Place& place, Variant variant, QWidget* parent, const std::function<void()>& then) const;
    /// With the variant that the student has.
    void whenReady(const Place& place, QWidget* parent, const std::function<void()>& then) const {
        whenReady(place, progress().record(place).variant, parent, then);
    }

    /// Where to go on in one lesson, or with none given in the course. It always exists.
    [[nodiscard]] Place placeToContinue(const QString& lessonId = {}) const;
    [[nodiscard]] QList<Place> placesToReview() const;
    /// Clears a missed exercise and gives it other numbers, unless a fresh attempt is under way.
    void askAfresh(const Place& place);
    /// Null after the course's last lesson, and after a teacher's own.
    [[nodiscard]] const Lesson* lessonAfter(const Lesson& lesson) const;

signals:
    /// Whatever refers to a lesson must let go between these two.
    void lessonsAboutToChange();
    void lessonsChanged();
    /// It is another student's, or work from elsewhere has come in.
    void profileChanged();
    void progressChanged();
    void savingChanged();
    /// The last chance to change progress before the window makes sure that it is saved.
    void aboutToClose();

private:
    QList<Lesson> lessons_;
    OwnLessons own_;
    QString profileFolder_;
    /// Every profile used so far, so that none loses changes that could not be saved yet.
    std::map<QString, Profile> profiles_;
    Profile* profile_ = nullptr;
    std::unique_ptr<Profile> scratch_;
};

} // namespace ql
