#pragma once

#include "core/teaching/class_review.h"
#include "core/teaching/grade_scale.h"
#include "core/teaching/note_folder.h"

namespace ql {

/// What counts towards a grade.
struct Grading {
    enum class Basis : std::uint8_t { Result, FirstTry, HalfOfEach };
    /// For files and commands, in the order of the enumerators.
    static constexpr auto basisNames = std::to_array<const char*>({"final", "first", "half"});
    static constexpr auto scaleNames = std::to_array<const char*>({"de", "cs", "percent"});

    /// Their ids.
    QStringList lessons = {};
    Basis basis = Basis::Result;
    GradeScale scale = {};
    /// Of the stored class list, or empty.
    QString className = {};
    /// The ids of the exercises that do not count, although their lesson does.
    QStringList leftOut = {};
};

/// A class's marks, with the teacher's points and comments. A copy is cheap, and may go to another thread.
class Gradebook {
public:
    struct Total {
        double firstTry = 0;
        double result = 0;
        /// By the basis, and with the teacher's points.
        double points = 0;
        /// Rounded, and at most 100. None if no points were to be had, or some work could not be marked.
        std::optional<int> percent = std::nullopt;
        std::optional<int> grade = std::nullopt;
        /// Without the work that could not be marked.
        int most = 0;
    };
    struct Slip {
        std::size_t exercise = 0;
        QString key;
        std::vector<std::size_t> students;
    };
    /// What has to be saved under a key.
    using Change = std::pair<QString, QJsonObject>;

    /// `language` decides the scale, until the teacher has chosen one.
    Gradebook(ClassMarks marks, const NoteFolder& notes, const QString& language);

    [[nodiscard]] const ClassMarks& marks() const { return *marks_; }
    [[nodiscard]] std::size_t size() const { return marks_->students.size(); }
    /// Files of notes that could not be read.
    [[nodiscard]] const Notices& damage() const { return damage_; }

    [[nodiscard]] const Grading& grading() const { return grading_; }
    /// The teacher has made choices for these hand-ins before.
    [[nodiscard]] bool hasSavedGrading() const { return hasSavedGrading_; }
    QList<Change> setGrading(const Grading& grading);
    /// Null for none. The students take the list's order and spelling, so their indices change.
    void compareWith(const SchoolClass* list);
    /// Those that somebody has worked on.
    [[nodiscard]] std::vector<const Lesson*> lessons() const;
    /// The exercises that count.
    [[nodiscard]] const std::vector<std::size_t>& counted() const { return counted_; }
    [[nodiscard]] int mostPoints() const;

    /// With Moodle's id, or else the file's name, where two have the same.
    [[nodiscard]] const QString& nameOf(std::size_t student) const { return names_[student]; }
    [[nodiscard]] const WorkMarks& work(std::size_t student, std::size_t exercise) const {
        return marks_->students[student].work[exercise];
    }
    /// By the basis alone.
    [[nodiscard]] double earned(std::size_t student, std::size_t exercise) const;
    [[nodiscard]] std::optional<double> teachersPoints(std::size_t student, std::size_t exercise) const;
    /// What counts. None if the exercise was neither marked nor given points.
    [[nodiscard]] std::optional<double> points(std::size_t student, std::size_t exercise) const;
    /// With no exercise, it is about the whole hand-in.
    [[nodiscard]] QString comment(std::size_t student, std::optional<std::size_t> exercise = {}) const;
    Change setPoints(std::size_t student, std::size_t exercise, std::optional<double> points);
    Change setComment(std::size_t student, std::optional<std::size_t> exercise, const QString& text);

    [[nodiscard]] Total total(std::size_t student) const;
    /// Over those who handed in and have a value. None if nobody has.
    [[nodiscard]] std::optional<double> mean(const std::function<std::optional<double>(std::size_t)>& valueOf) const;
    /// Over all who handed in. As in the totals, no answer counts as 0.
    [[nodiscard]] std::optional<double>
    meanPoints(const std::function<std::optional<double>(std::size_t)>& pointsOf) const {
        return mean([&pointsOf](std::size_t student) { return std::optional(pointsOf(student).value_or(0)); });
    }
    [[nodiscard]] std::vector<StudentFlag> flags(std::size_t student) const;
    [[nodiscard]] const QStringList& missing() const { return review_.missing; }
    [[nodiscard]] const QStringList& unreadable() const { return review_.unreadable; }
    /// In the exercises that count. The most common come first, and those with no known cause last.
    [[nodiscard]] std::vector<Slip> slips() const;

private:
    [[nodiscard]] QString entryName(const char* what, std::optional<std::size_t> exercise) const;
    Change note(std::size_t student, const QString& name, const QJsonValue& value);
    [[nodiscard]] QStringList widelyBegunLessons() const;

    std::shared_ptr<const ClassMarks> asHandedIn_;
    /// As the class list has them.
    std::shared_ptr<const ClassMarks> marks_;
    std::vector<QString> names_;
    /// For each student.
    std::vector<QJsonObject> notes_;
    Notices damage_;
    Grading grading_;
    bool hasSavedGrading_ = false;
    std::vector<std::size_t> counted_;
    ClassReview review_;
};

} // namespace ql
