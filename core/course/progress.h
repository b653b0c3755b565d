#pragma once

#include "core/course/exercise.h"

#include <QJsonObject>

namespace ql {

/// Answers, and the numbers that they were given for.
using AnswerSet = std::pair<Variant, Answers>;

/// The first look at a step's worked solution. Nothing that the student does later takes it back.
struct SolutionLook {
    /// All the work up to then.
    QList<AnswerSet> before;
    /// Format 1 kept only a count of hints. If this is not 0, the solution was opened only where a step has fewer.
    int doubtfulHints = 0;

    bool operator==(const SolutionLook&) const = default;
};

/// What is kept of a student's work on one step.
struct StepRecord {
    bool isSeen = false;
    Variant variant = 0;
    Answers answers;
    /// The student's own version of the Python example.
    std::optional<QString> code = std::nullopt;
    /// How many hints have been shown. One more than there are is the worked solution.
    int hints = 0;
    /// The answers have been checked as they stand.
    bool isChecked = false;
    /// There has been a mistake, or a look at the solution, since the exercise was last begun afresh.
    bool hasSlipped = false;
    bool wasSolved = false;
    /// It stays in the review until it is solved without a slip.
    bool needsReview = false;
    /// The answers to the variants that were left for new numbers.
    QMap<Variant, Answers> earlier = {};
    /// The first try, if it was checked and found wrong. A cell that was empty then joins it when it is first checked.
    std::optional<AnswerSet> firstMistake = std::nullopt;
    std::optional<SolutionLook> solution = std::nullopt;
    /// The most hints that were shown before the exercise was last begun afresh.
    int earlierHints = 0;
    /// The step's, when all this was done. Empty in the course's lessons and in format 1.
    QString version = {};

    /// The latest first.
    [[nodiscard]] QList<AnswerSet> allWork() const;
    /// `hintCount` is the step's.
    [[nodiscard]] bool hasOpenedSolution(int hintCount) const;

    void noteCheck(AnswerStatus status);
    void noteFirstTry(AnswerStatus status);
    void noteSolutionShown(int hintCount);
    /// The answers stay with the numbers that they were given for.
    void switchTo(Variant newVariant);
    void beginAfresh(Variant newVariant);

    [[nodiscard]] bool isDone(const Step& step) const { return step.isMarked() ? wasSolved : isSeen; }
    bool operator==(const StepRecord&) const = default;
};

/// A step, by ids. They outlast most edits of a lesson, which positions would not.
struct Place {
    QString lesson;
    QString step;
    bool operator==(const Place&) const = default;
};

/// One profile's progress, in its file's own form. So what this version has no use for, such as
/// the work on a step that has been taken out of its lesson, is kept as it is.
class Progress {
public:
    static constexpr int format = 2;
    static constexpr Count mostBytes = Count{16} << 20;

    explicit Progress(const QString& name);
    /// An older format is brought up to date. Throws `InputError` if it is damaged or of a newer format.
    static Progress fromJson(const QByteArray& json);
    [[nodiscard]] QByteArray toJson() const;

    /// The same form, under the name that the student gives, and marked as a hand-in.
    [[nodiscard]] QByteArray toHandIn(const QString& name, const QString& language = {}) const;
    /// Throws `InputError`, also for any other file.
    static Progress fromHandIn(const QString& text);

    [[nodiscard]] QString name() const;
    /// Of a hand-in: the code of the language that the student works in, or empty.
    [[nodiscard]] QString language() const { return root_[u"language"].toString(); }
    [[nodiscard]] QStringList lessonIds() const { return root_[u"lessons"].toObject().keys(); }
    [[nodiscard]] StepRecord record(const Place& place) const;
    void setRecord(const Place& place, const StepRecord& record);
    /// The work on one version of a teacher's exercise. A new version begins without answers.
    [[nodiscard]] StepRecord recordIn(const Place& place, const QString& version) const;
    /// Makes that the step's record, and sets aside the work on another version.
    void useVersion(const Place& place, const QString& version);
    /// The work that has been set aside.
    [[nodiscard]] QList<StepRecord> otherVersions(const Place& place) const;

    /// Where the student was last: in one lesson, or with no lesson given in the whole course.
    [[nodiscard]] Place lastPlace(const QString& lesson = {}) const;
    void setLastPlace(const Place& place);

    [[nodiscard]] qsizetype stepsDone(const Lesson& lesson) const;

    /// Makes the changes that lead from `before` to `after`, cell by cell, and keeps what else has changed here.
    void merge(const Progress& before, const Progress& after);
    bool operator==(const Progress&) const = default;

private:
    void upgradeFormatOne();

    QJsonObject root_;
};

} // namespace ql
