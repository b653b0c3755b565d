#pragma once

#include "core/teaching/sheet.h"
#include "ui/documents/print.h"
#include "ui/text/step_texts.h"

namespace ql {

class Story;

/// The teacher's, or else one from its lesson.
QString paperTitle(const Paper& paper);
/// With its number on the paper.
QString paperExerciseName(const PaperExercise& exercise, qsizetype number);
QString paperPointsText(int points);
/// Names the exercises that are kept off paper, and says why. Empty if there are none.
QString keptOffPaperText(const QList<Lesson>& lessons);
/// What a cell asks for, with its tolerance where it needs one.
QString printedKey(const Cell& cell, const Row& row, const StepTexts& texts);

/// Sets a paper's sheets in the current language. One thread uses it and its blocks.
class Typesetter {
public:
    enum class Side : std::uint8_t { Task, Answer };

    explicit Typesetter(const Paper& paper, Side side = Side::Task) : paper_(paper), side_(side) {}

    print::Blocks sheet(const DealtSheet& sheet);
    [[nodiscard]] QString footer(const DealtSheet& sheet) const;
    /// With its choices in words rather than letters.
    [[nodiscard]] static print::Block solvedTable(const Table& table, const StepTexts& texts);
    /// What a worksheet asks to draw, in half the page's width.
    [[nodiscard]] static print::Block solvedGrid(const Table& table, const Story& story);

private:
    print::Block words(const QString& html, int pixels, double room = print::width);
    print::Block heading(const DealtSheet& sheet);
    print::Blocks opening(qsizetype index);
    print::Blocks wording(const Step& step, const QString& html);
    print::Blocks exercise(qsizetype index, const SheetTask& task);
    print::Blocks optionsOf(const SheetTask& task, const StepTexts& texts, const QString& ticked);
    print::Block orderOf(const OrderQuestion& question, const StepTexts& texts);
    print::Blocks tableOf(const Table& table, const SheetTask& task, const StepTexts& texts, const Lesson& lesson);
    [[nodiscard]] bool hasGrid(const Question& question) const;

    const Paper& paper_;
    Side side_;
    /// Most of a sheet is the same for every student, and is laid out once.
    QHash<QString, print::Block> texts_;
    QHash<qsizetype, print::Blocks> openings_;
};

} // namespace ql
