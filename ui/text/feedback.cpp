#include "ui/text/feedback.h"

#include "ui/text/formats.h"
#include "ui/text/order_text.h"
#include "ui/text/text.h"

namespace ql {

namespace {

/// A cell that counts is never told to take a fraction.
QStringList examplesFor(const Cell& cell) {
    const QString whole = numberText(12, 0);
    if (cell.unit == Unit::Percent) {
        return {whole, percentText(0.12)};
    }
    const bool isWhole = cell.tolerance == 0 && cell.value == std::round(cell.value);
    return {whole, isWhole ? "3 × 4" : numberText(12.5, 1)};
}

} // namespace

QString adviceOn(const Mark& mark, const Cell& cell, const Row& row, const StepTexts& texts) {
    switch (mark.verdict) {
    case Verdict::Unanswered:
        return Text::tr("This row still has an empty cell.");
    case Verdict::NotANumber:
        return Text::tr("That is not a number. Type one such as %1 or %2.")
            .arg(examplesFor(cell)[0], examplesFor(cell)[1]);
    case Verdict::RightSoFar:
        return Text::tr("Right so far. Now round up to whole minutes.");
    case Verdict::FollowsOn:
        return Text::tr("This follows from your other cells, but one of those is not finished.");
    case Verdict::ToJudge:
        return Text::tr("Compare your words with the model answer, and say whether they mean the same.");
    default:
        return mark.slip.isEmpty() ? Text::tr("Read the model answer, then try again in your own words.")
                                   : texts("slip." + mark.slip, row.facts);
    }
}

namespace {

/// "Minute: 2" alone would read like a figure.
QString headingFor(const Table& table, const Row& row, const StepTexts& texts) {
    const QString name = rowName(table, row, texts);
    return "**" + (row.cells.front().kind == Cell::Kind::Figure ? Text::tr("In the row “%1”").arg(name) : name) +
           "**\n\n";
}

Feedback tableFeedback(const Table& table, const QHash<QString, Mark>& marks, const StepTexts& texts) {
    // A mistake first, since the cells after it may only follow from it.
    for (const Verdict wanted : {Verdict::Wrong, Verdict::NotANumber, Verdict::RightSoFar, Verdict::ToJudge,
                                 Verdict::Unanswered, Verdict::FollowsOn}) {
        for (const auto& [row, cell] : table.askedCells()) {
            if (marks[cell->id].verdict != wanted) {
                continue;
            }
            const bool carriesOn =
                std::ranges::count(marks, Verdict::FollowsOn, &Mark::verdict) > 0 && wanted == Verdict::Wrong;
            return {headingFor(table, *row, texts) + adviceOn(marks[cell->id], *cell, *row, texts) +
                    (carriesOn ? "\n\n" + Text::tr("The cells with an arrow follow correctly from this slip.")
                               : QString())};
        }
    }
    return {texts("solved", table.rows.empty() ? Facts{} : table.rows.back().facts), true};
}

Feedback deadEndFeedback(const PuzzleBoard& board) {
    if (board.hasProvokedTheFault() || board.outlook() == PuzzleBoard::Outlook::Open) {
        return {};
    }
    const QString why = board.outlook() == PuzzleBoard::Outlook::Impossible
                            ? Text::tr("From here, no order of moves leads to the goal.")
                            : Text::tr("Moves still needed from here: %1. That is more than you have left.")
                                  .arg(board.wayToTheFault().size());
    return {"**" + Text::tr("This try can no longer be won") + "**\n\n" + why + u' ' +
            (board.canUndo() ? Text::tr("Undo, or restart.") : Text::tr("Plan your moves, then restart."))};
}

Feedback puzzleFeedback(const PuzzleBoard& board, const StepTexts& texts) {
    if (board.cure().isEmpty()) {
        return deadEndFeedback(board);
    }
    const QString why = texts(PuzzleBoard::explanationOf(board.cure()));
    if (!board.isCured()) {
        return {"**" + Text::tr("The search has found a counterexample. Watch it on the stage.") + "**\n\n" + why};
    }
    return {why + "\n\n" +
                Text::tr("The computer has tried every order of moves: %Ln state(s), and the fault is in none.",
                         nullptr, plural(board.verdict().states)),
            true};
}

Feedback choiceFeedback(const ChoiceQuestion& question, const Attempt& attempt, const StepTexts& texts) {
    if (attempt.assessment().status == AnswerStatus::Open) {
        return {Text::tr("Choose an answer first.")};
    }
    const QString why = texts(attempt.answers().value(ChoiceQuestion::answerKey) + ".why");
    if (attempt.assessment().status == AnswerStatus::Solved) {
        return {"**" + Text::tr("Right") + "**\n\n" + why, true};
    }
    // After a prediction the run has shown the answer, and its explanation is part of the lesson.
    const QString next = attempt.step().wantsPrediction
                             ? "**" + Text::tr("What the run shows") + "**\n\n" + texts(question.answer + ".why") +
                                   "\n\n" + Text::tr("Now choose the answer that fits, and check it.")
                             : Text::tr("Try another answer.");
    return {"**" + Text::tr("Not quite") + "**\n\n" + why + "\n\n" + next};
}

Feedback orderFeedback(const OrderQuestion& question, const Attempt& attempt, const StepTexts& texts) {
    const Assessment& assessment = attempt.assessment();
    if (assessment.status == AnswerStatus::Open) {
        return {Text::tr("Move the lines first. They are not in a right order yet.")};
    }
    if (assessment.status == AnswerStatus::Solved) {
        return {texts("solved"), true};
    }
    const qsizetype misplaced = question.rightLinesOf(question.orderIn(attempt.answers())) + 1;
    return {"**" + Text::tr("Line %1 comes too early").arg(misplaced) + "**\n\n" + texts(assessment.slips.front())};
}

QString tableSolution(const Table& table, const StepTexts& texts) {
    QStringList lines;
    for (const Row& row : table.rows) {
        lines << texts("solution", row.facts);
        QStringList choices;
        for (const Cell& cell : row.cells) {
            if (cell.kind == Cell::Kind::Choice || (cell.kind == Cell::Kind::Number && lines.back().isEmpty())) {
                choices << keyText(cell, row, texts);
            }
        }
        if (!choices.isEmpty()) {
            lines << Text::tr("%1: %2").arg(rowName(table, row, texts), choices.join(u", "));
        }
    }
    lines.removeAll(QString());
    lines.removeDuplicates();
    return lines.join(u"\n\n");
}

} // namespace

Feedback feedbackOn(const Attempt& attempt, const StepTexts& texts) {
    const Assessment& assessment = attempt.assessment();
    return render(
        attempt.question(), [&](const Table& table) { return tableFeedback(table, assessment.marks, texts); },
        [&](const ChoiceQuestion& question) { return choiceFeedback(question, attempt, texts); },
        [&](const OrderQuestion& question) { return orderFeedback(question, attempt, texts); },
        [&](const PuzzleBoard& board) { return puzzleFeedback(board, texts); },
        [&](const AppOnly&) { return Feedback{texts(assessment.comment), assessment.status == AnswerStatus::Solved}; });
}

QString missingAnswerText(const Attempt& attempt, const StepTexts& texts) {
    if (const auto* table = std::get_if<Table>(&attempt.question())) {
        for (const auto& [row, cell] : table->askedCells()) {
            if (const Mark mark = attempt.assessment().marks[cell->id]; mark.verdict <= Verdict::NotANumber) {
                return headingFor(*table, *row, texts) + adviceOn(mark, *cell, *row, texts) + u' ' +
                       Text::tr("The run starts once the marked cells are filled in.");
            }
        }
    }
    return feedbackOn(attempt, texts).text;
}

QString workedSolution(const Attempt& attempt, const StepTexts& texts) {
    return render(
        attempt.question(), [&](const Table& table) { return tableSolution(table, texts); },
        [&](const OrderQuestion& question) { return orderSolution(question, texts); },
        [&](const ChoiceQuestion&) { return texts("solution"); },
        [&](const CodeQuestion& question) {
            return texts("solution") + "\n\n    " + question.task.solution.trimmed().replace(u'\n', "\n    ");
        },
        [&](const AppOnly&) { return texts("solution"); });
}

QString verdictText(Verdict verdict) {
    switch (verdict) {
    case Verdict::Unanswered:
        return Text::tr("Not answered");
    case Verdict::NotANumber:
        return Text::tr("Not a number");
    case Verdict::Wrong:
        return Text::tr("Not quite");
    case Verdict::RightSoFar:
        return Text::tr("Right so far");
    case Verdict::FollowsOn:
        return Text::tr("Follows from an earlier slip");
    case Verdict::ToJudge:
        return Text::tr("For you to judge");
    case Verdict::Right:
        break;
    }
    return Text::tr("Right");
}

QString rowName(const Table& table, const Row& row, const StepTexts& texts) {
    const Cell& first = row.cells.front();
    if (first.kind == Cell::Kind::Number) {
        return texts("column." + table.columns.front());
    }
    return first.kind == Cell::Kind::Figure
               ? Text::tr("%1: %2").arg(texts("column." + table.columns.front()), factText({first.value}))
               : texts(first.id, row.facts);
}

} // namespace ql
