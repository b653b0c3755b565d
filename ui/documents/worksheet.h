#pragma once

#include "core/teaching/handing_out.h"
#include "ui/documents/print.h"
#include "ui/text/step_texts.h"

namespace ql {

/// Such as "2 · Predict the backlog".
QString stepName(const Lesson& lesson, const Step& step);

/// Sets a lesson's sheets and keys in the current language. One thread uses it and its blocks.
class Typesetter {
public:
    explicit Typesetter(const Lesson& lesson);

    print::Blocks sheet(const Handout& handout);
    /// The answers that are the same on every sheet.
    print::Blocks commonKey();
    /// The others. Empty if the lesson has none.
    print::Blocks key(const Handout& handout);
    [[nodiscard]] QString footer(const Handout& handout) const;

private:
    enum class Side : std::uint8_t { Task, Answer };

    print::Block words(const QString& html, int pixels = 21);
    print::Block heading(const QString& text, int pixels);
    print::Blocks exercise(const Step& step, Variant variant, Side side);
    print::Blocks optionsOf(const ChoiceQuestion& question, const StepTexts& texts, Side side);
    print::Blocks tableOf(const Table& table, const StepTexts& texts, Side side);

    const Lesson& lesson_;
    /// The others need the app.
    QList<const Step*> stepsOnPaper_;
    /// It gets the grid, in a lesson whose tables have none.
    const Step* stepToSketch_ = nullptr;
    /// Most of a sheet is the same for every student, and is laid out once.
    QHash<QString, print::Block> texts_;
    std::map<std::pair<const Step*, Side>, print::Blocks> unvaried_;
};

} // namespace ql
