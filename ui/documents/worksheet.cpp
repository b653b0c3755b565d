#include "ui/documents/worksheet.h"

#include "ui/stage/queue_picture.h"
#include "ui/text/formats.h"
#include "ui/text/order_text.h"
#include "ui/text/story.h"
#include "ui/text/text.h"

namespace ql {

namespace {

using CellLook = print::TableCell::Look;
using CellRows = QList<QList<print::TableCell>>;

constexpr int sheetPixels = 18;
constexpr double handwrittenRow = 38;
constexpr double halfPage = print::width / 2;

/// In minutes and orders.
PlotData backlogGrid(const Table& table, const Story& story, bool withCurves) {
    QList<Curve> curves;
    QPointF extent(0.1, 1);
    for (const auto& [points, workers] : table.curves) {
        curves.append({workers ? QString::number(*workers) : QString(),
                       workers ? Curve::Style::Line : Curve::Style::Dots,
                       {},
                       points});
        for (const QPointF& point : points) {
            extent = {std::max(extent.x(), point.x()), std::max(extent.y(), point.y())};
        }
    }
    // With room above, so that the grid does not give the peak away.
    return {numberAxis(0, extent.x(), 8, extent.x() < 2 ? 0.1 : 1, Text::tr("Minutes")),
            numberAxis(0, extent.y() * 1.15, 5, 1, story.backlogTitle()), withCurves ? curves : QList<Curve>()};
}

/// `task` has the letters of the choices. Without it, they are written out.
CellRows cellsOf(const Table& table, const StepTexts& texts, CellLook asked, const SheetTask& task = {}) {
    CellRows rows(1);
    for (const QString& column : table.columns) {
        rows.front().append({texts("column." + column), CellLook::Heading});
    }
    for (const Row& row : table.rows) {
        rows.emplace_back();
        for (const Cell& cell : row.cells) {
            const QString letter = cell.isAsked() ? task.letterOf(cell.rightOption) : QString();
            rows.back().append(
                {letter.isEmpty() ? printedKey(cell, row, texts) : letter, cell.isAsked() ? asked : CellLook::Given});
        }
    }
    return rows;
}

Story storyOnPaper(const PaperExercise& exercise) {
    return {*exercise.lesson, exercise.step->id};
}

print::Block pictureOf(const PaperExercise& exercise) {
    constexpr double height = 120;
    return {height + 14,
            [story = storyOnPaper(exercise), workers = exercise.step->scenario.workers.count](QPainter& painter) {
                paintQueuePicture(painter, {0, 0, print::width, height}, story, workers);
            }};
}

QString boldHtml(const QString& text) {
    return "<b>" + text.toHtmlEscaped() + "</b>";
}

/// Without the margin that a paragraph has.
QString inlineHtml(const QString& markdown) {
    return htmlOf(markdown).remove("<p>").remove("</p>");
}

} // namespace

QString paperTitle(const Paper& paper) {
    const QList<const Lesson*> lessons = paper.lessons();
    if (!paper.title.isEmpty()) {
        return paper.title;
    }
    if (lessons.size() != 1) {
        return paper.isTest ? Text::tr("Test") : Text::tr("Worksheet");
    }
    const QString title = lessonText(*lessons.front(), "title");
    return paper.isTest ? Text::tr("%1: %2").arg(Text::tr("Test"), title) : title;
}

QString paperExerciseName(const PaperExercise& exercise, qsizetype number) {
    return QString::number(number) + " · " +
           StepTexts(*exercise.lesson, *exercise.step, exercise.step->scenario)("title");
}

QString paperPointsText(int points) {
    return Text::tr("%n point(s)", nullptr, points);
}

QString keptOffPaperText(const QList<Lesson>& lessons) {
    QStringList titles;
    for (const Lesson& lesson : lessons) {
        for (const Step& step : lesson.steps) {
            if (isKeptOffPaper(lesson, step)) {
                titles << StepTexts(lesson, step, step.scenario)("title");
            }
        }
    }
    return titles.isEmpty()
               ? QString()
               : Text::tr("Left out, as their runs cannot be worked out on paper: %1").arg(titles.join(u", "));
}

QString printedKey(const Cell& cell, const Row& row, const StepTexts& texts) {
    const bool isRough = cell.tolerance > 0 && cell.unit == Unit::Plain;
    return keyText(cell, row, texts) + (isRough ? " ± " + numberText(cell.tolerance, 1) : QString());
}

print::Blocks Typesetter::sheet(const DealtSheet& sheet) {
    const QString title = side_ == Side::Task ? paperTitle(paper_) : Text::tr("Solutions") + " · " + paperTitle(paper_);
    print::Blocks blocks{words(boldHtml(title), 32), heading(sheet)};
    const QList<const Lesson*> lessons = paper_.lessons();
    if (!paper_.isTest && lessons.size() == 1) {
        blocks << words(
            Text::tr("%1: %2").arg(boldHtml(Text::tr("Your goal")), inlineHtml(lessonText(*lessons.front(), "goal"))),
            sheetPixels);
    }
    for (qsizetype index = 0; index < sheet.tasks.size(); ++index) {
        blocks << opening(index) << exercise(index, sheet.tasks[index]);
    }
    const auto varies = [](const PaperExercise& exercise) { return exercise.step->hasVariants(); };
    if (!paper_.isTest && side_ == Side::Task && std::ranges::any_of(paper_.exercises, varies)) {
        blocks[blocks.size() - 2].staysWithNext = blocks.back().staysWithNext = true; // Never alone on a page.
        blocks << words(Text::tr("To check your answers afterwards: “Worksheet code” on QueueLab's start page has your "
                                 "numbers under %1.")
                            .arg(variantCode(sheet.handout.variant))
                            .toHtmlEscaped(),
                        16);
    }
    return blocks;
}

QString Typesetter::footer(const DealtSheet& sheet) const {
    QStringList pieces{"QueueLab", paperTitle(paper_), sheet.handout.name, Text::tr("Sheet %1").arg(sheet.number)};
    pieces.removeAll(QString());
    return pieces.join(u" · ");
}

print::Block Typesetter::solvedTable(const Table& table, const StepTexts& texts) {
    return print::table(cellsOf(table, texts, CellLook::Answer), 28, print::width, 16);
}

print::Block Typesetter::solvedGrid(const Table& table, const Story& story) {
    return print::chart(backlogGrid(table, story, true), 215, halfPage - 16);
}

print::Block Typesetter::words(const QString& html, int pixels, double room) {
    print::Block& block = texts_[QString("%1 %2 ").arg(pixels).arg(room) + html];
    if (!block.paint) {
        block = print::text(html, pixels, room);
    }
    return block;
}

print::Block Typesetter::heading(const DealtSheet& sheet) {
    CellRows rows(2);
    const auto add = [&rows](const QString& caption, const QString& value, CellLook look = CellLook::Given) {
        rows.front().append({caption, CellLook::Heading});
        rows.back().append({value, look});
    };
    const QString& name = sheet.handout.name;
    add(Text::tr("Name"), name.isEmpty() ? QString(30, u' ') : name.leftJustified(30), CellLook::Name);
    add(Text::tr("Date"), {});
    if (paper_.minutes > 0) {
        add(Text::tr("Time allowed"), Text::tr("%n minute(s)", nullptr, paper_.minutes));
    }
    if (paper_.isTest) {
        add(Text::tr("Sheet"), QString::number(sheet.number), CellLook::Answer);
    } else {
        add(Text::tr("Variant"), variantCode(sheet.handout.variant), CellLook::Answer);
    }
    if (paper_.showsPoints) {
        add(Text::tr("Points"), QString(10, QChar::Nbsp) + "/ " + QString::number(paper_.totalPoints()));
    }
    return print::table(rows, 44);
}

/// The picture, once for each story, and the texts that set the scene.
print::Blocks Typesetter::opening(qsizetype index) {
    if (openings_.contains(index)) {
        return openings_[index];
    }
    const PaperExercise& exercise = paper_.exercises[index];
    const auto hasSameNouns = [nouns = storyOnPaper(exercise).nouns()](const PaperExercise& earlier) {
        return storyOnPaper(earlier).nouns() == nouns;
    };
    print::Blocks blocks;
    if (std::ranges::none_of(paper_.exercises.first(index), hasSameNouns)) {
        blocks << pictureOf(exercise);
    }
    for (const Step* step : paper_.briefingsFor(index)) {
        const StepTexts texts(*exercise.lesson, *step, step->scenario);
        if (step != &exercise.lesson->steps.front()) { // Or it would seem to belong to the exercise above.
            blocks << print::ruled(words(boldHtml(texts("title")), 21, print::width - 150), {});
        }
        blocks << wording(*step, htmlOf(texts("text"))) << print::gap(6);
    }
    std::ranges::for_each(blocks, [](print::Block& block) { block.staysWithNext = true; });
    if (const QList<const Step*> steps = paper_.briefingsFor(index);
        !steps.isEmpty() && steps.back() != &exercise.lesson->steps.front()) {
        blocks.back().staysWithNext = false; // Under its own heading, it can end a page.
    }
    return openings_[index] = blocks;
}

print::Blocks Typesetter::wording(const Step& step, const QString& html) {
    print::Blocks blocks{words(html, sheetPixels)};
    if (!step.python.isEmpty()) {
        blocks << print::framed(
            words("<pre>" + step.python.trimmed().toHtmlEscaped() + "</pre>", 17, print::textWidth));
    }
    return blocks;
}

print::Blocks Typesetter::exercise(qsizetype index, const SheetTask& task) {
    const PaperExercise& exercise = paper_.exercises[index];
    const StepTexts texts(*exercise.lesson, *exercise.step, task.attempt->scenario());
    // A step's title would lead to its solution in the app.
    const QString title =
        paper_.isTest ? Text::tr("Exercise %1").arg(index + 1) : QString::number(index + 1) + " · " + texts("title");
    const QString points = paper_.showsPoints ? paperPointsText(exercise.points) : QString();
    print::Blocks blocks{print::ruled(words(boldHtml(title), 21, print::width - 150), points)};
    QString html = htmlOf(texts("text"));
    if (hasGrid(task.attempt->question())) {
        const qsizetype end = html.endsWith(u"</p>") ? html.size() - 4 : html.size();
        const QString request = std::get<Table>(task.attempt->question()).curves.size() > 1
                                    ? Text::tr("Draw the backlog over time, with one line for each row.")
                                    : Text::tr("Draw the backlog over time.");
        html.insert(end, u' ' + request.toHtmlEscaped());
    }
    blocks << wording(*exercise.step, html);
    const bool isAnswer = side_ == Side::Answer;
    render(
        task.attempt->question(),
        [&](const ChoiceQuestion& choice) { blocks << optionsOf(task, texts, isAnswer ? choice.answer : QString()); },
        [&](const OrderQuestion& question) { blocks << orderOf(question, texts); },
        [&](const Table& table) { blocks << tableOf(table, task, texts, *exercise.lesson); },
        [&](const AppOnly&) {
            blocks << (isAnswer ? print::framed(words(htmlOf(texts("solution")), sheetPixels, print::textWidth))
                                : print::writingLines(5));
        });
    std::ranges::for_each(blocks.begin(), blocks.end() - 1, [](print::Block& block) { block.staysWithNext = true; });
    return blocks << print::gap(14);
}

/// In two columns if each fits on a line there. Only a choice has boxes to tick.
print::Blocks Typesetter::optionsOf(const SheetTask& task, const StepTexts& texts, const QString& ticked) {
    const bool hasBoxes = std::holds_alternative<ChoiceQuestion>(task.attempt->question());
    const auto inRoom = [&](double room) {
        print::Blocks blocks;
        for (const QString& option : task.options) {
            const print::Block text = words(inlineHtml(texts(option)), sheetPixels, room - 72);
            const print::Block lettered = print::beside(words(boldHtml(task.letterOf(option)), sheetPixels), text, 32);
            blocks << (hasBoxes ? print::option(lettered, option == ticked) : lettered);
        }
        return blocks;
    };
    print::Blocks wide = inRoom(print::width);
    const print::Blocks narrow = inRoom(halfPage);
    if (!std::ranges::equal(wide, narrow, {}, &print::Block::height, &print::Block::height)) {
        return wide;
    }
    print::Blocks pairs;
    for (qsizetype index = 0; index < narrow.size(); index += 2) {
        pairs << print::beside(narrow[index], narrow.value(index + 1), halfPage);
    }
    return pairs;
}

/// The lines, and a box for each letter.
print::Block Typesetter::orderOf(const OrderQuestion& question, const StepTexts& texts) {
    const bool isAnswer = side_ == Side::Answer;
    CellRows rows;
    for (const QStringList& order : isAnswer ? question.rightOrders : question.rightOrders.first(1)) {
        rows.append({{Text::tr("The letters in order"), CellLook::Heading}});
        for (const QString& line : order) {
            rows.back().append({question.letterOf(line), isAnswer ? CellLook::Answer : CellLook::Blank});
        }
    }
    return print::above(words(letteredLinesHtml(question, question.shuffled, texts), sheetPixels),
                        print::table(rows, 44));
}

print::Blocks Typesetter::tableOf(const Table& table, const SheetTask& task, const StepTexts& texts,
                                  const Lesson& lesson) {
    const bool isAnswer = side_ == Side::Answer;
    const CellRows rows = cellsOf(table, texts, isAnswer ? CellLook::Answer : CellLook::Blank, task);
    if (hasGrid(task.attempt->question())) {
        const print::Block cells = print::table(rows, handwrittenRow, halfPage);
        const PlotData grid = backlogGrid(table, Story(lesson, task.attempt->step().id), isAnswer);
        const double lowest = table.curves.size() > 1 ? 240 : 215; // With more, lesson 2 needs a third page.
        return {print::beside(cells, print::chart(grid, std::clamp(cells.height, lowest, 340.0), halfPage - 16),
                              halfPage + 16)};
    }
    print::Blocks blocks;
    if (!task.options.isEmpty()) {
        blocks << words(Text::tr("Write the letters into the table.").toHtmlEscaped(), sheetPixels)
               << optionsOf(task, texts, {});
    }
    return blocks << print::table(rows, handwrittenRow, table.columns.size() == 1 ? print::width / 3 : print::width);
}

/// A test has none, as a drawing earns no points.
bool Typesetter::hasGrid(const Question& question) const {
    const auto* table = std::get_if<Table>(&question);
    return !paper_.isTest && table != nullptr && !table->curves.isEmpty();
}

} // namespace ql
