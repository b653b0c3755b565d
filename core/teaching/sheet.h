#pragma once

#include "core/course/exercise.h"
#include "core/teaching/handing_out.h"
#include "core/teaching/paper.h"

namespace ql {

/// One exercise as one student gets it.
struct SheetTask {
    std::shared_ptr<const Attempt> attempt;
    /// Of a choice, or of all the choices in a table, in the order of their letters.
    QStringList options = {};

    /// Empty for an option that is written out, such as a list of numbers.
    [[nodiscard]] QString letterOf(const QString& option) const;
};

struct DealtSheet {
    Handout handout;
    /// From 1.
    qsizetype number = 0;
    /// One for each exercise of the paper.
    QList<SheetTask> tasks = {};
};

/// A sheet for each name. Wherever an exercise can vary, its answers differ from those on the sheet before.
/// A test never has the codes of the worksheets of its set, since those would open its solutions.
QList<DealtSheet> dealSheets(const Paper& paper, const QStringList& names, const JobReport& report);

} // namespace ql
