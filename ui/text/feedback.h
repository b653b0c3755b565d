#pragma once

#include "ui/text/step_texts.h"

namespace ql {

struct Feedback {
    /// Markdown.
    QString text;
    bool isPraise = false;
};

/// For any exercise, as its answers stand.
Feedback feedbackOn(const Attempt& attempt, const StepTexts& texts);
/// What a prediction still lacks. It judges nothing that is there.
QString missingAnswerText(const Attempt& attempt, const StepTexts& texts);
/// Empty if the exercise has none.
QString workedSolution(const Attempt& attempt, const StepTexts& texts);

/// What to do about a cell that is not right.
QString adviceOn(const Mark& mark, const Cell& cell, const Row& row, const StepTexts& texts);
QString verdictText(Verdict verdict);
/// What the first cell of a row shows.
QString rowName(const Table& table, const Row& row, const StepTexts& texts);

} // namespace ql
