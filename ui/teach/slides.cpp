#include "ui/teach/slides.h"

#include "core/course/puzzle.h"
#include "ui/text/feedback.h"
#include "ui/text/order_text.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"

namespace ql {

namespace {

QString slideCell(const QString& html, const QColor& background, const char* more = "") {
    return QString("<td bgcolor='%1' valign='middle' %2>%3</td>").arg(background.name(), more, html);
}

QString tableSlide(const Table& table, const StepTexts& texts, int revealed) {
    const Theme& theme = Theme::current();
    QString html = "<table width='100%' cellspacing='4' cellpadding='3'><tr>";
    const QByteArray even = "align='center' width='" + QByteArray::number(100 / table.columns.size()) + "%'";
    for (const QString& column : table.columns) {
        html += slideCell("<b>" + texts("column." + column).toHtmlEscaped() + "</b>", theme.line, "align='center'");
    }
    for (const Row& row : table.rows) {
        html += "</tr><tr>";
        for (const Cell& cell : row.cells) {
            const QString key = keyText(cell, row, texts).toHtmlEscaped();
            if (!cell.isAsked()) {
                html += slideCell(key, theme.sunken, "align='center'");
            } else {
                --revealed;
                html += slideCell(revealed >= 0 ? "<b>" + key + "</b>" : "?",
                                  revealed >= 0 ? theme.good.soft : theme.accent.soft, even.constData());
            }
        }
    }
    return html + "</tr></table>";
}

QString choiceSlide(const ChoiceQuestion& question, const StepTexts& texts, bool isRevealed) {
    const Theme& theme = Theme::current();
    QString html = "<table width='100%' cellspacing='4' cellpadding='4'>";
    char letter = 'A';
    for (const QString& option : question.options) {
        const bool isRight = isRevealed && option == question.answer;
        const QString words = htmlOf(texts(option)).remove("<p>").remove("</p>");
        const QByteArray ink =
            "style='color: " + (isRevealed && !isRight ? theme.muted : theme.text).name().toLatin1() + "'";
        const QString mark =
            QString("<b %1>&nbsp;%2&nbsp;%3</b>").arg(QString(ink), QChar(letter), isRight ? "✓&nbsp;" : "");
        const QColor fill = isRight ? theme.good.soft : theme.sunken;
        html += "<tr>" + slideCell(mark, fill, "style='white-space: nowrap'") +
                slideCell(words, fill, QByteArray(ink + " width='96%'").constData()) + "</tr>";
        ++letter;
    }
    return html + "</table>";
}

/// The lines that are revealed move to the top.
QString orderSlide(const OrderQuestion& question, const StepTexts& texts, int revealed) {
    QStringList order = question.rightOrders.front().mid(0, revealed) + question.shuffled;
    order.removeDuplicates();
    return letteredLinesHtml(question, order, texts, revealed, Theme::current().good.soft.name());
}

QString taskHtml(const StepSession& session, bool mayShowTheGoal) {
    const Step& step = session.step();
    // A text may end on how the window tests a student's answers. The wording for paper then stops short of that.
    const QString text = session.texts()("text");
    const QString onPaper = session.texts()("sheet.text");
    const bool isTable = std::holds_alternative<Table>(session.attempt().question());
    QString html = htmlOf(isTable && !onPaper.isEmpty() && text.startsWith(onPaper) ? onPaper : text);
    if (mayShowTheGoal && &step == &session.lesson().steps.front()) {
        html.prepend(htmlOf("**" + Text::tr("Your goal") + "**\n\n" + lessonText(session.lesson(), "goal")) + "<hr>");
    }
    const QString code = step.python.split(u'\n', Qt::SkipEmptyParts).join(u'\n'); // The options need the room.
    return code.isEmpty() ? html : html + "<pre>" + code.toHtmlEscaped() + "</pre>";
}

/// Lines up one step's slides.
class SlideList {
public:
    SlideList(const StepSession& session, bool isPolled)
        : session_(session), step_(session.step()), isPolled_(isPolled) {}

    void add(const Table& table) {
        const bool isTestedByARun = step_.wantsPrediction && !step_.playsItsTable();
        runIf(session_.isWaitingForItsRun());
        poll();
        runIf(isTestedByARun ? isPolled_ : !step_.playsItsTable() && isWorthARun());
        reveal(table.askedCells().size());
        runIf(isTestedByARun && !isPolled_);
        for (int played = 0; step_.playsItsTable() && table.rowAfter(played) < std::ssize(table.rows); ++played) {
            slides.append({Slide::Kind::Row, played});
        }
    }

    void add(const ChoiceQuestion& /*question*/) {
        runIf(!step_.wantsPrediction && (step_.isWatchedOnRedis() || step_.shows.contains(u"threads")));
        poll();
        // Any text may speak of its run, but for a lesson's last question, which is about all of it.
        const bool hasOnlyWords = !hasRun_ && !hasTool();
        runIf(step_.wantsPrediction || isWorthARun() || (hasOnlyWords && &step_ != &session_.lesson().steps.back()));
        reveal(1);
    }

    void add(const OrderQuestion& question) {
        poll();
        reveal(question.shuffled.size());
        runIf(step_.wantsPrediction || isWorthARun());
    }

    void add(const NoQuestion& /*question*/) {
        work(hasTool() ? 1 : 0);
        runIf(!step_.shows.contains(u"console"));
    }

    void add(const SettingsQuestion& /*question*/) { runAndReveal(); }
    void add(const SweepExperiment& /*question*/) { runAndReveal(); }
    void add(const PuzzleBoard& /*question*/) { work(3); }
    void add(const CodeQuestion& /*question*/) { work(4); }

    void add(const PoolExperiment& /*question*/) {
        runIf(true);
        work(2);
    }

    QList<Slide> slides{Slide{}};

private:
    /// It has had no run yet, and sets one up.
    [[nodiscard]] bool isWorthARun() const {
        const bool isSetUp =
            !step_.controls.isEmpty() || !step_.highlight.isEmpty() || step_.pauseAt || step_.pauseTime != never;
        return isSetUp && !hasRun_;
    }

    void runIf(bool isWanted) {
        if (isWanted) {
            slides.append({Slide::Kind::Stage});
            hasRun_ = true;
        }
    }

    /// The class answers from a console or a program that it reads, but predicts what Python will print.
    void poll() {
        const bool isToolFirst = step_.python.isEmpty();
        work(hasTool() && isToolFirst ? 1 : 0);
        if (isPolled_ && slides.back().kind != Slide::Kind::Words) {
            slides.append(Slide{});
        }
        if (isPolled_) {
            slides.append({Slide::Kind::Spread});
        }
        work(isToolFirst ? 0 : 1);
    }

    [[nodiscard]] bool hasTool() const {
        return !step_.python.isEmpty() || step_.shows.contains(u"console") || !step_.codeOf.isEmpty();
    }

    void work(int parts) {
        for (int part = 0; part < parts; ++part) {
            slides.append({Slide::Kind::Work, part});
        }
    }

    void reveal(std::integral auto answers) {
        for (int revealed = 1; revealed <= static_cast<int>(answers); ++revealed) {
            slides.append({Slide::Kind::Words, revealed, hasRun_});
        }
    }

    void runAndReveal() {
        runIf(true);
        reveal(1);
    }

    const StepSession& session_;
    const Step& step_;
    bool isPolled_;
    bool hasRun_ = false;
};

} // namespace

QList<Slide> slidesOf(const StepSession& session, bool isPolled) {
    SlideList list(session, isPolled);
    std::visit([&list](const auto& question) { list.add(question); }, session.attempt().question());
    if (&session.step() == &session.lesson().steps.back()) {
        list.slides.append({Slide::Kind::Recap});
    }
    return list.slides;
}

QString slideTitle(const StepSession& session) {
    const Lesson& lesson = session.lesson();
    return (lesson.isOwn() ? QString() : QString::number(lesson.number) + u'.') +
           QString::number(lesson.indexOf(session.step().id) + 1) + u'\u2002' + session.texts()("title");
}

SlideText slideText(const StepSession& session, int revealed) {
    const StepTexts texts = session.texts();
    return render(
        session.attempt().question(),
        [&](const Table& table) {
            const QString task = taskHtml(session, true);
            return SlideText{task + tableSlide(table, texts, revealed),
                             task + tableSlide(table, texts, std::numeric_limits<int>::max())};
        },
        [&](const ChoiceQuestion& question) {
            return SlideText{revealed == 0
                                 ? taskHtml(session, false) + choiceSlide(question, texts, false)
                                 : htmlOf(texts("text").section("\n\n", -1)) + choiceSlide(question, texts, true) +
                                       htmlOf(texts(question.answer + ".why"))};
        },
        [&](const OrderQuestion& question) {
            return SlideText{taskHtml(session, false) + orderSlide(question, texts, revealed)};
        },
        [&](const AppOnly&) {
            return SlideText{revealed == 0 ? taskHtml(session, true)
                                           : htmlOf(texts("solution") + "\n\n" + texts("solved"))};
        });
}

QString figuresSlide(const QList<QStringList>& rows) {
    const Theme& theme = Theme::current();
    QString html = "<table width='100%' cellspacing='4' cellpadding='3'>";
    for (const QStringList& row : rows) {
        const bool isHeading = &row == &rows.front();
        html += "<tr>" + slideCell(row.front().toHtmlEscaped(), isHeading ? theme.line : theme.sunken);
        for (const QString& figure : row.sliced(1)) {
            html += slideCell("<b>" + figure.toHtmlEscaped() + "</b>", isHeading ? theme.line : theme.accent.soft,
                              "align='center' width='27%'");
        }
        html += "</tr>";
    }
    return html + "</table>";
}

QString playedRowHtml(const StepSession& session) {
    Table table = std::get<Table>(session.attempt().question());
    const Count row = table.rowAfter(session.playedRows());
    table.rows = row < 0 ? std::vector<Row>{} : std::vector{table.rows.at(static_cast<std::size_t>(row))};
    return tableSlide(table, session.texts(), std::numeric_limits<int>::max());
}

QString notesOn(const StepSession& session) {
    const StepTexts texts = session.texts();
    QStringList notes;
    if (const auto* question = std::get_if<ChoiceQuestion>(&session.attempt().question())) {
        char letter = 'A';
        for (const QString& option : question->options) {
            notes << QString("- **%1%2** %3")
                         .arg(QChar(letter++), option == question->answer ? " ✓" : "",
                              texts(option + ".why").simplified());
        }
    } else if (std::holds_alternative<PuzzleBoard>(session.attempt().question())) {
        notes << Text::tr("Next makes the best move, and then shows the right cure.")
              << "**✓** " + texts(PuzzleBoard::textOf(Flaw::safeguard));
    } else {
        notes << workedSolution(session.attempt(), texts).replace("\n\n", "\u2003|\u2003")
              << texts("solved", session.attempt().exampleFacts(true));
    }
    return notes.join(u"\n\n").trimmed();
}

} // namespace ql
