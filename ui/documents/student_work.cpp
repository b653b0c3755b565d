#include "ui/documents/student_work.h"

#include "ui/documents/marks_text.h"
#include "ui/text/formats.h"
#include "ui/text/markdown.h"
#include "ui/text/order_text.h"
#include "ui/text/setting_text.h"
#include "ui/text/step_texts.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"

#include <QRegularExpression>

namespace ql {

namespace {

/// With a place to break in any long run of letters.
QString typedAsHtml(const QString& text, qsizetype longest) {
    static const QRegularExpression longRun(R"((\S{40})(?=\S))");
    QString shown = text.size() > longest ? text.left(longest) + u'…' : text;
    return shown.replace(longRun, "\\1\u200B").toHtmlEscaped();
}

/// One set of answers as HTML, each with its mark.
class AnswerWriter {
public:
    /// A table shows `first`, which was given for the same numbers, in its own cells.
    AnswerWriter(const MarkedExercise& exercise, const AnswerSet& work, const Theme& theme, Answers first = {})
        : theme_(theme), attempt_(*exercise.step, work.first, work.second), first_(std::move(first)),
          texts_(*exercise.lesson, *exercise.step, attempt_.scenario()), isPrediction_(exercise.isPrediction) {}

    [[nodiscard]] QString html() const {
        const QString answers = render(
            attempt_.question(), [this](const Table& table) { return tableHtml(table); },
            [this](const ChoiceQuestion& question) { return choiceHtml(question); },
            [this](const OrderQuestion& question) { return orderHtml(question); },
            [this](const SettingsQuestion& question) { return settingsHtml(question); },
            [this](const PuzzleBoard& board) { return puzzleHtml(board); }, [](const AppOnly&) { return QString(); });
        return std::holds_alternative<Table>(attempt_.question()) ? answers
                                                                  : "<p style='margin: 0'>" + answers + "</p>";
    }

private:
    [[nodiscard]] static QString inlineOf(const QString& markdown) {
        return plainTextOf(markdown).trimmed().toHtmlEscaped();
    }
    [[nodiscard]] static QString coloured(const QColor& colour, const QString& html) {
        return QString("<span style='color: %1'>%2</span>").arg(colour.name(), html);
    }
    [[nodiscard]] QString sign(bool isRight) const {
        const QColor& wrong = isPrediction_ ? theme_.muted : theme_.bad.strong;
        return isRight ? coloured(theme_.good.strong, "<b>✓</b>") : coloured(wrong, "<b>✕</b>");
    }
    [[nodiscard]] QString rightAnswer(const QString& markdown) const {
        return coloured(theme_.muted, Text::tr("Right: %1").toHtmlEscaped().arg(inlineOf(markdown)));
    }
    [[nodiscard]] bool isSolved() const { return attempt_.assessment().status == AnswerStatus::Solved; }

    [[nodiscard]] QString answerHtml(const Cell& cell, const Row& row, const QString& answer, Verdict verdict) const {
        const bool isOption = cell.kind == Cell::Kind::Choice && cell.options.contains(answer);
        const QString text = isOption ? inlineOf(texts_(answer, row.facts)) : typedAsHtml(answer, 40);
        if (verdict == Verdict::FollowsOn) {
            return text + "&nbsp;" + coloured(theme_.warning.strong, "<b>↳</b>");
        }
        return verdict == Verdict::Unanswered ? "–" : text + "&nbsp;" + sign(verdict == Verdict::Right);
    }

    [[nodiscard]] QString cellHtml(const Cell& cell, const Row& row, const QHash<QString, Mark>& firstMarks) const {
        const QString answer = attempt_.answers().value(cell.id).trimmed();
        if (!cell.isAsked()) {
            return inlineOf(keyText(cell, row, texts_));
        }
        if (cell.kind == Cell::Kind::Free) {
            return answer.isEmpty() ? "–" : "<i>" + typedAsHtml(answer, 4000) + "</i>";
        }
        const Verdict verdict = attempt_.assessment().marks[cell.id].verdict;
        QString html = answerHtml(cell, row, answer, verdict);
        if (const QString first = first_.value(cell.id).trimmed(); !first.isEmpty() && first != answer) {
            html = answerHtml(cell, row, first, firstMarks[cell.id].verdict) + " → " + html;
        }
        const bool needsKey = verdict != Verdict::Right && verdict != Verdict::FollowsOn && !answer.isEmpty();
        return needsKey ? html + "&nbsp; " + rightAnswer(keyText(cell, row, texts_)) : html;
    }

    [[nodiscard]] QString tableHtml(const Table& table) const {
        const QHash<QString, Mark> firstMarks = markTable(table, first_);
        QString html = QString("<table width='100%' border='1' cellspacing='0' cellpadding='4' style='border-collapse: "
                               "collapse; border-color: %1; margin: 0'><tr bgcolor='%2'>")
                           .arg(theme_.line.name(), theme_.sunken.name());
        for (const QString& column : table.columns) {
            html += QString("<td width='%1%'>").arg(100 / table.columns.size()) +
                    coloured(theme_.muted, inlineOf(texts_("column." + column))) + "</td>";
        }
        for (const Row& row : table.rows) {
            html += "</tr><tr>";
            for (const Cell& cell : row.cells) {
                html += "<td>" + cellHtml(cell, row, firstMarks) + "</td>";
            }
        }
        return html + "</tr></table>";
    }

    [[nodiscard]] QString choiceHtml(const ChoiceQuestion& question) const {
        const QString chosen = attempt_.answers().value(ChoiceQuestion::answerKey);
        if (!question.options.contains(chosen)) {
            return "–";
        }
        return sign(isSolved()) + u' ' + inlineOf(texts_(chosen));
    }

    [[nodiscard]] QString orderHtml(const OrderQuestion& question) const {
        const QStringList order = question.orderIn(attempt_.answers());
        const qsizetype right = question.rightLinesOf(order);
        QStringList lines;
        for (const QString& line : order) {
            const QString mark = lines.size() <= right ? sign(lines.size() < right) : coloured(theme_.muted, "·");
            lines << mark + u' ' + inlineOf(orderLineText(question, line, texts_));
        }
        return lines.join(u"<br>");
    }

    [[nodiscard]] QString valueOf(const Setting& setting) const {
        const std::optional<double> value = setting.get(attempt_.setUp());
        if (!value || !setting.domain.choices.empty()) {
            return settingText(setting).choices.value(static_cast<qsizetype>(value.value_or(0)));
        }
        switch (setting.domain.kind) {
        case ValueKind::Switch:
            return *value != 0 ? Text::tr("on") : Text::tr("off");
        case ValueKind::Seconds:
            return exactDurationText(fromSeconds(*value));
        case ValueKind::Share:
            return percentText(*value);
        default:
            return exactText(*value);
        }
    }

    [[nodiscard]] QString settingsHtml(const SettingsQuestion& question) const {
        QStringList lines{sign(isSolved()) + u' ' +
                          (isSolved() ? Text::tr("The run meets the goal.") : Text::tr("The run misses the goal."))};
        for (const Setting* setting : question.adjustable) {
            lines << Text::tr("%1: %2").arg(settingText(*setting).label, valueOf(*setting)).toHtmlEscaped();
        }
        if (const std::size_t actions = attempt_.scenario().actions.size() - attempt_.setUp().actions.size()) {
            lines << Text::tr("Actions during the run: %1").arg(actions);
        }
        return lines.join(u"<br>");
    }

    [[nodiscard]] QString puzzleHtml(const PuzzleBoard& board) const {
        const bool hasFound = board.hasProvokedTheFault();
        const QString html = sign(hasFound) + u' ' +
                             (hasFound ? Text::tr("The fault was provoked.") : Text::tr("The fault was not provoked."));
        return board.cure().isEmpty()
                   ? html
                   : html + "<br>" + sign(board.isCured()) + u' ' + inlineOf(texts_(PuzzleBoard::textOf(board.cure())));
    }

    const Theme& theme_;
    Attempt attempt_;
    Answers first_;
    StepTexts texts_;
    bool isPrediction_;
};

QString captionHtml(const QString& text, const QColor& colour) {
    return QString("<div style='color: %1'>%2</div>").arg(colour.name(), text.toHtmlEscaped());
}

QStringList triesHtml(const MarkedExercise& exercise, const std::optional<AnswerSet>& first, const AnswerSet& best,
                      const Theme& theme) {
    if (exercise.isPrediction || !first || *first == best) {
        return {AnswerWriter(exercise, first.value_or(best), theme).html()};
    }
    if (first->first == best.first && std::holds_alternative<Table>(Attempt(*exercise.step).question())) {
        return {AnswerWriter(exercise, best, theme, first->second).html()};
    }
    return {captionHtml(Text::tr("First try"), theme.muted) + AnswerWriter(exercise, *first, theme).html(),
            captionHtml(Text::tr("Final result"), theme.muted) + AnswerWriter(exercise, best, theme).html()};
}

/// The right option after a wrong choice, or what went wrong in a table.
QStringList correctionsHtml(const MarkedExercise& exercise, const WorkMarks& work, const Theme& theme) {
    const Attempt blank(*exercise.step);
    QStringList pieces;
    if (const auto* choice = std::get_if<ChoiceQuestion>(&blank.question());
        choice != nullptr && work.result == 0 && !work.slips.isEmpty()) {
        const StepTexts texts(*exercise.lesson, *exercise.step, blank.scenario());
        pieces << captionHtml(Text::tr("Right: %1").arg(plainTextOf(texts(choice->answer)).trimmed()), theme.muted);
    }
    for (const QString& slip : work.slips) {
        if (std::holds_alternative<Table>(blank.question()) && slip != u"slip.other") {
            pieces << captionHtml(Text::tr("%1: %2").arg(Text::tr("Slip"), diagnosisText(exercise, slip)), theme.muted);
        }
    }
    return pieces;
}

QStringList programHtml(const MarkedExercise& exercise, const WorkMarks& work, const Theme& theme) {
    const StepRecord& record = work.record;
    const QString passed = (work.best ? work.best->second : record.answers).value(CodeQuestion::passedKey);
    const QString code = passed.isEmpty() ? record.code.value_or(QString()) : passed;
    if (code.isEmpty()) {
        return {};
    }
    QString caption = Text::tr("The student's own version of the example:");
    if (exercise.step->exercise->task() != nullptr) {
        caption = passed.isEmpty() ? Text::tr("Not passed, as reported by the student's app. It has not been run here.")
                                   : Text::tr("Passed, as reported by the student's app. It has not been run here.");
    }
    QStringList pieces = typedTextHtml(code, "pre");
    pieces.front().prepend(captionHtml(caption, theme.muted));
    return pieces;
}

QStringList unmarkedHtml(const StepRecord& record) {
    const Answers answers = record.allWork().value(0).second;
    QStringList lines;
    for (auto answer = answers.begin(); answer != answers.end(); ++answer) {
        lines << Text::tr("%1: %2").arg(answer.key(), *answer);
    }
    return typedTextHtml(lines.join(u'\n'));
}

QStringList markedHtml(const MarkedExercise& exercise, const WorkMarks& work, const Theme& theme) {
    const StepRecord& record = work.record;
    QStringList pieces;
    if (work.best && exercise.step->exercise->task() == nullptr) {
        pieces << triesHtml(exercise, record.firstMistake, *work.best, theme) << correctionsHtml(exercise, work, theme);
    }
    if (const AnswerSet latest{record.variant, record.answers}; work.hasOpenedSolution && !latest.second.isEmpty() &&
                                                                latest != work.best &&
                                                                exercise.step->exercise->task() == nullptr) {
        pieces << captionHtml(Text::tr("After the solution was opened, which earns nothing"), theme.muted) +
                      AnswerWriter(exercise, latest, theme).html();
    }
    return pieces << programHtml(exercise, work, theme);
}

} // namespace

QStringList typedTextHtml(const QString& text, const char* tag) {
    constexpr qsizetype mostLetters = 30'000;
    constexpr qsizetype linesInAPiece = 12;
    const QStringList lines = typedAsHtml(text.trimmed(), mostLetters).split(u'\n');
    QStringList pieces;
    for (qsizetype first = 0; first < lines.size(); first += linesInAPiece) {
        pieces << QString("<%1 style='white-space: pre-wrap; margin: 0'>%2</%1>")
                      .arg(QLatin1String(tag), lines.mid(first, linesInAPiece).join(u"<br>"));
    }
    return pieces;
}

QString workSummary(const MarkedExercise& exercise, const WorkMarks& work) {
    if (!work.isTried) {
        return Text::tr("Not answered");
    }
    QStringList parts;
    if (work.isOfUnknownVersion) {
        parts << "⚑ " + Text::tr("Not marked: it answers another version of this exercise");
    } else if (exercise.isPrediction) {
        parts << Text::tr("A prediction: it earns no points and costs none");
    } else if (exercise.points > 0) {
        parts << Text::tr("%1: %2").arg(Text::tr("First try"), pointsText(work.firstTry))
              << Text::tr("%1: %2").arg(Text::tr("Final result"), pointsText(work.result));
    }
    if (work.earlierVersion) {
        parts << Text::tr("Marked against the version that was answered");
    }
    if (work.hints > 0) {
        parts << Text::tr("Hints: %1").arg(work.hints);
    }
    if (work.best && work.best->first != 0 && exercise.step->hasVariants()) {
        parts << Text::tr("%1: %2").arg(Text::tr("Variant"), variantCode(work.best->first));
    }
    if (work.hasOpenedSolution) {
        parts << "⚑ " + Text::tr("Solution opened");
    }
    return parts.join(u" · ");
}

QStringList workHtml(const MarkedExercise& exercise, const WorkMarks& work, const Theme& theme) {
    return work.isOfUnknownVersion ? unmarkedHtml(work.record) : markedHtml(work.answered(exercise), work, theme);
}

} // namespace ql
