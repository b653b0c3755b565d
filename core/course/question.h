#pragma once

#include "core/course/order_question.h"
#include "core/course/puzzle_board.h"
#include "core/course/table.h"
#include "core/engine/sweep.h"
#include "core/lab/task.h"

#include <variant>

namespace ql {

struct ChoiceQuestion {
    static constexpr const char* answerKey = "choice";
    /// Each names its text, and `NAME.why`.
    QStringList options;
    QString answer;
};

/// The step is there to read and to watch.
struct NoQuestion : AppOnly {};

struct SettingsQuestion : AppOnly {
    /// Their keys name the answers.
    std::vector<const Setting*> adjustable;
};

/// Running it sweeps the step's scenario, and plots the mean wait beside the formula's curve.
struct SweepExperiment : AppOnly {
    SweepPlan plan;
};

/// Leader/Followers against a dispatcher, on the step's scenario.
struct PoolExperiment : AppOnly {};

struct CodeQuestion : AppOnly {
    /// The answer that holds the last program to pass Check.
    static constexpr const char* passedKey = "passed";

    lab::Task task;
};

/// What a student is asked, in no language and for no medium. The form, the sheet, the slide and Moodle each
/// `render` it, so a shape that one of them forgets does not compile.
using Question = std::variant<NoQuestion, ChoiceQuestion, OrderQuestion, Table, SettingsQuestion, PuzzleBoard,
                              SweepExperiment, PoolExperiment, CodeQuestion>;

template <class... Renderers>
auto render(const Question& question, Renderers... renderers) {
    struct All : Renderers... {
        using Renderers::operator()...;
    };
    return std::visit(All{renderers...}, question);
}

} // namespace ql
