#include "ui/documents/answer_key.h"

#include "ui/documents/worksheet.h"
#include "ui/text/order_text.h"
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
    for (qsizetype column = 0; column < table.columns.size(); ++column) {
        QStringList answers;
        for (const auto& [row, cell] : keyedCellsIn(table, column)) {
            const QString letter = task.letterOf(cell->rightOption);
            answers << (letter.isEmpty() ? printedKey(*cell, *row, texts).replace(u' ', QChar::Nbsp) : letter);
        }
        lines << answers.join(u" · ");
    }
    lines.removeAll(QString());
    return lines.join(u'\n');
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
        column.cells.append({textOf(sheet), look});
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

print::Block tableNote(const Table& table, const Step& step, const StepTexts& texts) {
    if (!step.hasVariants()) {
        return Typesetter::solvedTable(table, texts);
    }
    QStringList headings;
    for (qsizetype column = 0; column < table.columns.size(); ++column) {
        if (!keyedCellsIn(table, column).isEmpty()) {
            headings << texts("column." + table.columns[column]);
        }
    }
    const QString note =
        headings.size() == 1
            ? headings.front()
            : Text::tr(
                  "Each line of a student's answers above is one column of this table, read downwards. In order: %1")
                  .arg(headings.join(u"; "));
    return print::text(note.toHtmlEscaped(), keyNotePixels);
}

print::Blocks keyNote(const Paper& paper, qsizetype index) {
    const PaperExercise& exercise = paper.exercises[index];
    const Attempt attempt(*exercise.step);
    const StepTexts texts(*exercise.lesson, *exercise.step, attempt.scenario());
    const auto note = [](const QString& markdown) { return print::text(htmlOf(markdown), keyNotePixels); };
    print::Block title = print::ruled(
        print::text("<b>" + paperExerciseName(exercise, index + 1).toHtmlEscaped() + "</b>", 18, print::width - 150),
        paper.showsPoints ? paperPointsText(exercise.points) : QString());
    title.staysWithNext = true;
    return {title,
            render(
                attempt.question(), [&](const Table& table) { return tableNote(table, *exercise.step, texts); },
                [&](const ChoiceQuestion& choice) {
                    return note(texts(choice.answer) + "\\\n" + texts(choice.answer + ".why"));
                },
                [&](const OrderQuestion& question) { return note(orderSolution(question, texts)); },
                [&](const AppOnly&) { return note(texts("solution")); }),
            print::gap(6)};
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
    facts << Text::tr("The numbered columns are the exercises, which are explained at the end.");
    print::Blocks blocks{print::text("<b>" + answerKeyTitle(paper).toHtmlEscaped() + "</b>", 28),
                         print::text(facts.join(u" · ").toHtmlEscaped(), keyNotePixels)};
    blocks << keyTables(paper, sheets);
    for (qsizetype index = 0; index < paper.exercises.size(); ++index) {
        blocks << keyNote(paper, index);
    }
    return blocks;
}

} // namespace ql
