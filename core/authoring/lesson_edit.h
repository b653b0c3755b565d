#pragma once

#include "core/authoring/exercise_draft.h"
#include "core/course/lesson.h"

namespace ql {

/// A draft, and what it was when the teacher began to change it. Only the difference is written.
struct DraftChange {
    /// Empty for a new exercise.
    std::optional<ExerciseDraft> before;
    ExerciseDraft after;
};

/// Changes to a lesson's folder as it is just now. They stay in memory until `save`, and leave alone whatever else
/// the files hold. Everything here throws `InputError`.
class LessonEdit {
public:
    /// Texts go into `language`, or if the lesson does not have that, into the one that stands in for it.
    LessonEdit(QString folder, const QString& language);
    /// A new lesson, which is complete once it has a title, a goal and an exercise.
    static LessonEdit blank(const QString& folder, const QString& language);

    /// One of the lesson's own.
    void setText(const QString& key, const QString& passage);
    void put(const DraftChange& change);
    void remove(const QString& step);
    void swapWithNext(const QString& step);

    [[nodiscard]] LessonSource source() const { return {folder_, edited_}; }
    /// All files or none, and only if the lesson can still be read. It also throws `WriteError`.
    void save() const;

private:
    LessonEdit() = default;
    void add(const ExerciseDraft& draft);
    void revise(const ExerciseDraft& before, const ExerciseDraft& after);
    void write(const QString& step, const QString& key, const QString& passage, bool isNew);
    void dropScenarioOf(const Step& step);
    [[nodiscard]] QString freeScenarioName(const QString& wanted) const;
    [[nodiscard]] qsizetype indexOf(const QString& step) const;
    void edit(const QString& file, const std::function<QString(const QString&)>& change);
    void editStructure(const std::function<void(class StructureEdit&)>& change);

    QString folder_;
    QString language_;
    QStringList languages_;
    LessonFiles edited_;
    /// As it was read.
    Lesson lesson_;
};

/// For a new lesson: like its title, and unlike that of any other teacher's lesson.
QString folderNameFor(const QString& title);

} // namespace ql
