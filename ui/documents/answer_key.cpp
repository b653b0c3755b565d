#include "ui/documents/answer_key.h"

#include "ui/documents/worksheet.h"
#include "ui/text/order_text.h"
#include "ui/text/story.h"
#include "ui/text/text.h"

#include <numeric>

namespace ql {

namespace {

constexpr int keyPixels = 15;
constexpr int keyNotePixels = 17;

/// From the top. A free text has no single right answer.
QList<std::pair<const Row*, const Cell*>> keyedCellsIn(const Table& table, qsizetype column) {
    QList<std::pair<const Row*, const Cell*>> cells;
    for (const Row& row : table.rows) {
        if (const Cell& cell = row.cells.begin()[column]; cell.isAsked() && cell.kind != Cell::Kind::Free) {
            cells.append({&row, &cell});
        }
    }
    return cells;
}

QString tableInBrief(const Table& table, const SheetTask& task, const StepTexts& texts) {
    QStringList lines;
    QStringList labelled;
    for (qsizetype column = 0; column < table.columns.size(); ++column) {
        QStringList answers;
        for (const auto& [row, cell] : keyedCellsIn(table, column)) {
            const QString letter = task.letterOf(cell->rightOption);
            answers << (letter.isEmpty() ? printedKey(*cell, *row, texts).replace(u' ', QChar::Nbsp) : letter);
        }
        if (!answers.isEmpty()) {
            lines << answers.join(u" · ");
            labelled << Text::tr("%1: %2").arg(texts("column." + table.columns[column]), lines.back());
        }
    }
    return (lines.size() > 1 ? labelled : lines).join(u'\n');
}

QString answerInBrief(const PaperExercise& exercise, const SheetTask& task) {
    return render(
        task.attempt->question(),
        [&](const Table& table) {
            return tableInBrief(table, task, StepTexts(*exercise.lesson, *exercise.step, task.attempt->scenario()));
        },
        [&](const ChoiceQuestion& question) { return task.letterOf(question.answer); },
        [](const OrderQuestion& question) {
            QStringList orders;
            for (const QStringList& order : question.rightOrders) {
                orders << lettersOf(question, order, u" ");
            }
            return orders.join(u'\n');
        },
        [](const AppOnly&) { return QString(); });
}

struct KeyColumn {
    QList<print::TableCell> cells;
    double width = 0;
};

KeyColumn keyColumn(const QString& heading, const QList<DealtSheet>& sheets, double mostWidth, auto textOf,
                    print::TableCell::Look look = print::TableCell::Look::Given) {
    KeyColumn column{{{heading, print::TableCell::Look::Heading}}};
    for (const DealtSheet& sheet : sheets) {
        const QString text = textOf(sheet);
        column.cells.append({text, text.contains(u'\n') ? print::TableCell::Look::Name : look});
    }
    column.width = std::min(mostWidth, print::widthNeeded(column.cells, keyPixels));
    return column;
}

double widthOfAll(const QList<KeyColumn>& columns) {
    return std::accumulate(columns.begin(), columns.end(), 0.0,
                           [](double sum, const KeyColumn& column) { return sum + column.width; });
}

print::Blocks keyTable(const QList<KeyColumn>& columns) {
    QList<QList<print::TableCell>> rows(columns.front().cells.size());
    QList<double> widths;
    for (const KeyColumn& column : columns) {
        widths << column.width * print::width / widthOfAll(columns);
        for (qsizetype row = 0; row < rows.size(); ++row) {
            rows[row] << column.cells[row];
        }
    }
    return print::longTable(rows, widths, keyPixels) << print::gap(24);
}

/// Exercises that do not fit beside the others go into a further table.
print::Blocks keyTables(const Paper& paper, const QList<DealtSheet>& sheets) {
    const auto hasText = [](const KeyColumn& column) {
        return std::ranges::any_of(column.cells.sliced(1), [](const auto& cell) { return !cell.text.isEmpty(); });
    };
    QList<KeyColumn> students{
        keyColumn(Text::tr("Sheet"), sheets, 80, [](const DealtSheet& sheet) { return QString::number(sheet.number); }),
        keyColumn(
            Text::tr("Name"), sheets, 150, [](const DealtSheet& sheet) { return sheet.handout.name; },
            print::TableCell::Look::Name),
        keyColumn(Text::tr("Variant"), sheets, 90,
                  [](const DealtSheet& sheet) { return variantCode(sheet.handout.variant); })};
    students.removeIf(std::not_fn(hasText));
    print::Blocks blocks;
    QList<KeyColumn> columns = students;
    for (qsizetype index = 0; index < paper.exercises.size(); ++index) {
        const KeyColumn column = keyColumn(QString::number(index + 1), sheets, 400, [&](const DealtSheet& sheet) {
            return answerInBrief(paper.exercises[index], sheet.tasks[index]);
        });
        if (!hasText(column)) {
            continue;
        }
        if (widthOfAll(columns) + column.width > print::width) {
            blocks << keyTable(std::exchange(columns, students));
        }
        columns << column;
    }
    return columns.size() > students.size() ? blocks << keyTable(columns) : blocks;
}

/// The first sheet's table, with its working and with what it asks to draw.
print::Blocks tableNote(const Table& table, const Paper& paper, const PaperExercise& exercise, const StepTexts& texts) {
    print::Blocks blocks;
    if (exercise.step->hasVariants()) {
        blocks << print::text(Text::tr("Sheet 1, as an example:").toHtmlEscaped(), keyNotePixels);
    }
    blocks << Typesetter::solvedTable(table, texts);
    QStringList lines;
    for (const Row& row : table.rows) {
        lines << texts("solution", row.facts);
    }
    lines.removeAll(QString());
    lines.removeDuplicates();
    const QString working = htmlOf(lines.join(u"\n\n"));
    if (!paper.isTest && !table.curves.isEmpty()) {
        blocks << print::beside(print::text(working, keyNotePixels, print::width / 2),
                                Typesetter::solvedGrid(table, Story(*exercise.lesson, exercise.step->id)),
                                print::width / 2 + 16);
    } else if (!lines.isEmpty()) {
        blocks << print::text(working, keyNotePixels);
    }
    std::ranges::for_each(blocks.begin(), blocks.end() - 1, [](print::Block& block) { block.staysWithNext = true; });
    return blocks;
}

print::Blocks keyNote(const Paper& paper, const DealtSheet& first, qsizetype index) {
    const PaperExercise& exercise = paper.exercises[index];
    const Attempt& attempt = *first.tasks[index].attempt;
    const StepTexts texts(*exercise.lesson, *exercise.step, attempt.scenario());
    const auto note = [](const QString& markdown) {
        return print::Blocks{print::text(htmlOf(markdown), keyNotePixels)};
    };
    print::Block title = print::ruled(
        print::text("<b>" + paperExerciseName(exercise, index + 1).toHtmlEscaped() + "</b>", 18, print::width - 150),
        paper.showsPoints ? paperPointsText(exercise.points) : QString());
    title.staysWithNext = true;
    return print::Blocks{title} << render(
                                       attempt.question(),
                                       [&](const Table& table) { return tableNote(table, paper, exercise, texts); },
                                       [&](const ChoiceQuestion& choice) {
                                           return note(texts(choice.answer) + "\\\n" + texts(choice.answer + ".why"));
                                       },
                                       [&](const OrderQuestion& question) {
                                           return note(orderSolution(question, texts));
                                       },
                                       [&](const AppOnly&) { return note(texts("solution")); })
                                << print::gap(6);
}

} // namespace

QString answerKeyTitle(const Paper& paper) {
    return Text::tr("Answer key") + " · " + paperTitle(paper);
}

print::Blocks answerKey(const Paper& paper, const QList<DealtSheet>& sheets) {
    QStringList facts{Text::tr("Set %1").arg(paper.set)};
    if (paper.showsPoints) {
        facts << paperPointsText(paper.totalPoints());
    }
    facts << Text::tr("The numbered columns are the exercises, which are explained at the end.") + u' ' +
                 Text::tr("For a table, each line lists one of its columns, from the top.");
    print::Blocks blocks{print::text("<b>" + answerKeyTitle(paper).toHtmlEscaped() + "</b>", 28),
                         print::text(facts.join(u" · ").toHtmlEscaped(), keyNotePixels)};
    blocks << keyTables(paper, sheets);
    for (qsizetype index = 0; index < paper.exercises.size(); ++index) {
        blocks << keyNote(paper, sheets.front(), index);
    }
    return blocks;
}

} // namespace ql
