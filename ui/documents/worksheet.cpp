#include "ui/documents/worksheet.h"

#include "core/course/lesson_runs.h"
#include "core/run/run.h"
#include "ui/text/formats.h"
#include "ui/text/order_text.h"
#include "ui/text/text.h"

namespace ql {

namespace {

/// Of two runs side by side, the one with the queue.
Scenario scenarioToSketch(const Step& step) {
    Scenario scenario = step.scenario;
    scenario.queue.enabled = scenario.queue.enabled || step.shows.contains(u"twin");
    return scenario;
}

/// In minutes and orders.
QList<Curve> curvesOf(const Table& table) {
    QList<Curve> curves;
    for (const auto& [points, workers] : table.curves) {
        curves.append({workers ? Text::tr("Workers: %1").arg(*workers) : QString(),
                       workers ? Curve::Style::Line : Curve::Style::Dots,
                       {},
                       points});
    }
    return curves;
}

Curve backlogOfRun(const Step& step) {
    constexpr int samples = 240;
    const Duration end = step.runs->resultOf(scenarioToSketch(step)).end;
    Run run{Model(scenarioToSketch(step))};
    Curve curve;
    for (int sample = 0; sample <= samples; ++sample) {
        run.advanceTo(end * sample / samples);
        curve.points.append(
            {toSeconds(end * sample / samples) / 60, static_cast<double>(run.model().totals().backlog)});
    }
    return curve;
}

PlotData backlogGrid(const QList<Curve>& curves) {
    QPointF extent(0.1, 1);
    for (const Curve& curve : curves) {
        for (const QPointF& point : curve.points) {
            extent = {std::max(extent.x(), point.x()), std::max(extent.y(), point.y())};
        }
    }
    // With room above, so that the grid does not give the peak away.
    return {numberAxis(0, extent.x(), 10, extent.x() < 2 ? 0.1 : 1, Text::tr("Minutes")),
            numberAxis(0, extent.y() * 1.15, 7, 1, Text::tr("Backlog (orders)")), curves};
}

/// A box for each letter. The key has a row for each right order.
print::Block orderBoxes(const OrderQuestion& question, bool isAnswer) {
    using Look = print::TableCell::Look;
    QList<QList<print::TableCell>> rows;
    for (const QStringList& order : isAnswer ? question.rightOrders : question.rightOrders.first(1)) {
        rows.append({{Text::tr("The letters in order"), Look::Heading}});
        for (const QString& line : order) {
            rows.back().append({question.letterOf(line), isAnswer ? Look::Answer : Look::Blank});
        }
    }
    return print::table(rows, isAnswer ? 34 : 46);
}

QString boldHtml(const QString& text) {
    return "<b>" + text.toHtmlEscaped() + "</b>";
}

} // namespace

QString stepName(const Lesson& lesson, const Step& step) {
    return QString::number(lesson.indexOf(step.id) + 1) + " · " + StepTexts(lesson, step, step.scenario)("title");
}

Typesetter::Typesetter(const Lesson& lesson) : lesson_(lesson) {
    bool hasCurves = false;
    Count highest = -1;
    for (const Step& step : lesson.steps) {
        if (!step.codeOf.isEmpty()) { // It asks about a program that only the window has.
            continue;
        }
        render(
            Attempt(step).question(),
            [&](const Table& table) {
                stepsOnPaper_ << &step;
                hasCurves = hasCurves || !table.curves.isEmpty();
            },
            [&](const OrderQuestion&) { stepsOnPaper_ << &step; },
            [&](const ChoiceQuestion&) {
                stepsOnPaper_ << &step;
                const bool isToWatch = !hasCurves && (step.wantsPrediction || !step.highlight.isEmpty());
                if (const Count peak = isToWatch ? step.runs->resultOf(scenarioToSketch(step)).totals.peakBacklog : -1;
                    peak > highest) {
                    highest = peak;
                    stepToSketch_ = &step;
                }
            },
            [](const AppOnly&) {});
    }
    // In a lesson on programming, the runs only illustrate.
    const bool hasPrograms =
        std::ranges::any_of(lesson.steps, [](const Step& step) { return step.exercise->task() != nullptr; });
    stepToSketch_ = hasCurves || hasPrograms ? nullptr : stepToSketch_;
}

print::Blocks Typesetter::sheet(const Handout& handout) {
    using Look = print::TableCell::Look;
    print::Blocks blocks{heading(lessonName(lesson_), 34),
                         print::table({{{Text::tr("Name"), Look::Heading},
                                        {Text::tr("Date"), Look::Heading},
                                        {Text::tr("Variant"), Look::Heading}},
                                       {{handout.name.isEmpty() ? QString(40, u' ') : handout.name, Look::Given},
                                        {},
                                        {variantCode(handout.variant), Look::Answer}}},
                                      46),
                         print::framed(words(boldHtml(Text::tr("Your goal")) + htmlOf(lessonText(lesson_, "goal"))))};
    for (const Step& step : lesson_.steps) {
        if (stepsOnPaper_.contains(&step) || &step == &lesson_.steps.front()) { // The first sets the scene.
            blocks << exercise(step, handout.variant, Side::Task);
        }
    }
    if (hasVariants(lesson_)) {
        blocks << words(
            Text::tr("To see your numbers run, choose “Worksheet code” on QueueLab's start page, and type %1.")
                .arg(variantCode(handout.variant))
                .toHtmlEscaped(),
            18);
    }
    return blocks;
}

print::Blocks Typesetter::commonKey() {
    print::Blocks blocks{heading(Text::tr("%1: %2").arg(Text::tr("Answer key"), lessonName(lesson_)), 34),
                         words(Text::tr("These answers are the same on every sheet.").toHtmlEscaped())};
    for (const Step& step : lesson_.steps) {
        if (stepsOnPaper_.contains(&step) && !step.hasVariants()) {
            blocks << exercise(step, 0, Side::Answer);
        }
    }
    return blocks;
}

print::Blocks Typesetter::key(const Handout& handout) {
    print::Blocks blocks;
    for (const Step& step : lesson_.steps) {
        if (step.hasVariants()) {
            blocks << exercise(step, handout.variant, Side::Answer);
        }
    }
    if (!blocks.isEmpty()) {
        blocks.prepend(heading(Text::tr("%1: %2").arg(Text::tr("Answer key"),
                                                      (variantCode(handout.variant) + "  " + handout.name).trimmed()),
                               30));
    }
    return blocks;
}

QString Typesetter::footer(const Handout& handout) const {
    QStringList pieces{"QueueLab", lessonText(lesson_, "title"), handout.name, variantCode(handout.variant)};
    pieces.removeAll(QString());
    return pieces.join(u" · ");
}

print::Block Typesetter::words(const QString& html, int pixels) {
    print::Block& block = texts_[QString::number(pixels) + html];
    if (!block.paint) {
        block = print::text(html, pixels);
    }
    return block;
}

print::Block Typesetter::heading(const QString& text, int pixels) {
    print::Block block = words(boldHtml(text), pixels);
    block.staysWithNext = true;
    return block;
}

print::Blocks Typesetter::exercise(const Step& step, Variant variant, Side side) {
    if (const auto known = unvaried_.find({&step, side}); known != unvaried_.end()) {
        return known->second;
    }
    const bool isAnswer = side == Side::Answer;
    const Attempt attempt(step, variant, {});
    const StepTexts texts(lesson_, step, attempt.scenario());
    print::Blocks blocks{heading(stepName(lesson_, step), 24)};
    if (!isAnswer) {
        blocks << words(htmlOf(texts("text")));
    }
    if (!isAnswer && !step.python.isEmpty()) {
        blocks << print::framed(words("<pre>" + step.python.trimmed().toHtmlEscaped() + "</pre>", 18));
    }
    QList<Curve> curves;
    render(
        attempt.question(), [&](const ChoiceQuestion& question) { blocks << optionsOf(question, texts, side); },
        [&](const OrderQuestion& question) {
            blocks << words(
                letteredLinesHtml(question, isAnswer ? question.rightOrders.front() : question.shuffled, texts));
            blocks << orderBoxes(question, isAnswer);
        },
        [&](const Table& table) {
            blocks << tableOf(table, texts, side);
            curves = curvesOf(table);
        },
        [](const AppOnly&) {});
    std::ranges::for_each(blocks.begin(), blocks.end() - 1, [](print::Block& block) { block.staysWithNext = true; });

    if (!curves.isEmpty() || &step == stepToSketch_) {
        PlotData grid = backlogGrid(curves.isEmpty() ? QList{backlogOfRun(step)} : curves);
        if (!isAnswer) {
            grid.curves.clear();
            const QString task = !curves.isEmpty()
                                     ? Text::tr("Draw the backlog over time.")
                                     : Text::tr("Sketch the backlog that you expect. Then compare it with the run.");
            // With its number, as the grid may stand on the next page.
            blocks << words(boldHtml(QString::number(lesson_.indexOf(step.id) + 1)) + " · " + task.toHtmlEscaped());
        }
        blocks.back().staysWithNext = true;
        blocks << print::chart(grid, isAnswer ? 330 : 340);
    }
    blocks << print::gap(18);
    if (!step.hasVariants() && (isAnswer || !step.isMarked())) { // Each sheet has its own order of the options.
        unvaried_[{&step, side}] = blocks;
    }
    return blocks;
}

print::Blocks Typesetter::optionsOf(const ChoiceQuestion& question, const StepTexts& texts, Side side) {
    if (side == Side::Answer) {
        return {print::option(words(htmlOf(texts(question.answer) + "\n\n" + texts(question.answer + ".why"))), true)};
    }
    print::Blocks blocks;
    for (const QString& option : question.options) {
        blocks << print::option(words(htmlOf(texts(option))), false);
    }
    return blocks;
}

print::Blocks Typesetter::tableOf(const Table& table, const StepTexts& texts, Side side) {
    using Look = print::TableCell::Look;
    QList<QList<print::TableCell>> rows(1);
    for (const QString& column : table.columns) {
        rows.front().append({texts("column." + column), Look::Heading});
    }
    QStringList choices;
    for (const Row& row : table.rows) {
        rows.emplace_back();
        for (const Cell& cell : row.cells) {
            const Look asked = side == Side::Answer ? Look::Answer : Look::Blank;
            const bool isRough = cell.tolerance > 0 && cell.unit == Unit::Plain;
            rows.back().append(
                {keyText(cell, row, texts) + (isRough ? " ± " + numberText(cell.tolerance, 1) : QString()),
                 cell.isAsked() ? asked : Look::Given});
            std::ranges::transform(cell.options, std::back_inserter(choices),
                                   [&texts](const QString& option) { return texts(option); });
        }
    }
    choices.removeDuplicates();
    print::Blocks blocks{print::table(rows, side == Side::Answer ? 34 : 46)};
    if (side == Side::Task && !choices.isEmpty()) {
        blocks << words(Text::tr("Choose from: %1").arg(choices.join(u"  |  ")).toHtmlEscaped(), 19);
    }
    return blocks;
}

} // namespace ql
