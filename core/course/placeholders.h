#pragma once

#include "core/course/exercise.h"

namespace ql {

/// A setting, something worked out from the settings, or with `result.` a figure of the scenario's run.
std::optional<Fact> scenarioFact(const Scenario& scenario, const QString& name, LessonRuns& runs,
                                 const JobReport& report = ignoreProgress);

/// The numbers that a step's texts name in braces, so that each stands once, in `lesson.toml`.
/// docs/lessons.md lists the names.
class Placeholders {
public:
    /// Some numbers take a run or a search, which `report` may cancel.
    Placeholders(const Lesson& lesson, const Step& step, Scenario scenario, JobReport report = ignoreProgress);

    [[nodiscard]] std::optional<Fact> find(const QString& name, const Facts& local = {}) const;
    /// A name that is not known stays as it is.
    [[nodiscard]] QString fill(const QString& text, const Facts& local,
                               const std::function<QString(const Fact&)>& format) const;

    struct Use {
        QString name;
        qsizetype position;
    };
    static QList<Use> usesIn(const QString& text);

private:
    [[nodiscard]] std::optional<Fact> factOf(const QString& scenarioName, const QString& name) const;

    const Lesson& lesson_;
    const Step& step_;
    Scenario scenario_;
    JobReport report_;
};

} // namespace ql
