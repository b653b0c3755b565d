#pragma once

#include "core/course/lesson_source.h"
#include "core/engine/sweep.h"

#include <QJsonObject>

namespace ql {

struct Lesson;

/// A step with its exercise, as the window lets a teacher change it. What it has no member for stays as it is.
struct ExerciseDraft {
    /// `Other` is any step of which only the texts and the numbers can be changed.
    enum class Kind : std::uint8_t { Backlog, Workers, Utilisation, Number, Choice, Order, Challenge, Other };
    /// TOML values, by key.
    using Keys = QMap<QString, QString>;

    QString id;
    Kind kind = Kind::Backlog;
    Scenario scenario;
    /// The step's own, by key, as a lesson's file has them. An empty one is left out.
    QMap<QString, QString> texts = {};
    bool wantsPrediction = true;
    /// The rows of a table.
    QList<Count> workers = {1, 2, 3, 4};
    /// What a number asks for, or a challenge limits. Empty where a hand has written something else, as in the next.
    std::optional<Metric> figure = Metric::PeakBacklog;
    std::optional<bool> varies = true;
    double limit = 0;
    /// The names of a choice's options, and of the lines in their right order.
    QStringList options = {"option-1", "option-2", "option-3"};
    QString answer = "option-1";
    QStringList lines = {"line-1", "line-2", "line-3", "line-4"};

    /// Of a playground's scenario, with an id that no step has had.
    static ExerciseDraft from(Scenario scenario);
    /// Throws `InputError`.
    static ExerciseDraft from(const LessonSource& source, const QString& step, const QString& language);
    static ExerciseDraft from(const QJsonObject& json);
    [[nodiscard]] QJsonObject toJson() const;

    /// Those of its `exercise` table.
    [[nodiscard]] Keys exerciseKeys() const;
    /// Without those that were typed for another kind.
    [[nodiscard]] QMap<QString, QString> textsOfItsKind() const;
    bool operator==(const ExerciseDraft&) const = default;
};

/// With an end, and with what was set before it began as its settings.
Scenario fitForALesson(Scenario scenario);
/// Letters and digits that set one name apart from all others of its kind.
QString randomTag();

} // namespace ql
