#pragma once

#include "core/course/placeholders.h"
#include "ui/text/markdown.h"

namespace ql {

QString factText(const Fact& fact);

/// One step's texts in the current language, with their numbers filled in.
class StepTexts {
public:
    StepTexts(const Lesson& lesson, const Step& step, Scenario scenario)
        : lesson_(lesson), step_(step), placeholders_(lesson, step, std::move(scenario)) {}

    /// Markdown. Empty if there is no such text.
    [[nodiscard]] QString operator()(const QString& key, const Facts& local = {}) const;
    [[nodiscard]] int hintCount() const;

private:
    const Lesson& lesson_;
    const Step& step_;
    Placeholders placeholders_;
};

/// A text of the lesson itself, or a step's title, in the current language.
QString lessonText(const Lesson& lesson, const QString& key, const QString& step = {});

/// With its number, if it is one of the course.
QString lessonName(const Lesson& lesson);

/// What stands in a cell once the table is rightly filled in.
QString keyText(const Cell& cell, const Row& row, const StepTexts& texts);

} // namespace ql
