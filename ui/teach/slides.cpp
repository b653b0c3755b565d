#include "ui/teach/slides.h"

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
    QString html = "<table width='100%' cellspacing='6' cellpadding='8'>";
    char letter = 'A';
    for (const QString& option : question.options) {
        const bool isRight = isRevealed && option == question.answer;
        const QString words = htmlOf(texts(option)).remove("<p>").remove("</p>");
        if (isRight || !isRevealed) {
            html += "<tr>" +
                    slideCell(QString("<b>%1</b> &nbsp; %2").arg(QString(QChar(letter)) + (isRight ? " ✓" : ""), words),
                              isRight ? theme.good.soft : theme.sunken) +
                    "</tr>";
        }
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
    QString html = htmlOf(session.texts()("text"));
    if (mayShowTheGoal && &step == &session.lesson().steps.front()) {
        html.prepend(htmlOf("**" + Text::tr("Your goal") + "**\n\n" + lessonText(session.lesson(), "goal")) + "<hr>");
    }
    return step.python.isEmpty()
               ? html
               : "<table width='100%'><tr><td>" + html + "</td><td style='padding-left: 30px'><pre><small>" +
                     step.python.trimmed().toHtmlEscaped() + "</small></pre></td></tr></table>";
}

} // namespace

QList<Slide> slidesOf(const StepSession& session, bool isPolled) {
    const Step& step = session.step();
    QList<Slide> slides{{}};
    const auto runIf = [&slides](bool isWanted) {
        slides << (isWanted ? QList<Slide>{{Slide::Kind::Stage}} : QList<Slide>{});
    };
    const auto poll = [&slides, isPolled] {
        if (isPolled && slides.back().kind == Slide::Kind::Stage) {
            slides.append(Slide{});
        }
        if (isPolled) {
            slides.append({Slide::Kind::Spread});
        }
    };
    render(
        session.attempt().question(),
        [&](const Table& table) {
            const bool isTestedByARun = step.wantsPrediction && !step.playsItsTable();
            runIf(session.isWaitingForItsRun());
            poll();
            runIf(isTestedByARun && isPolled);
            for (int revealed = 1, cells = static_cast<int>(table.askedCells().size()); revealed <= cells; ++revealed) {
                slides.append({Slide::Kind::Words, revealed});
            }
            runIf(isTestedByARun && !isPolled);
            for (int played = 0; step.playsItsTable() && table.rowAfter(played) < std::ssize(table.rows); ++played) {
                slides.append({Slide::Kind::Row, played});
            }
        },
        [&](const ChoiceQuestion&) {
            runIf(!step.wantsPrediction && (step.isWatchedOnRedis() || step.shows.contains(u"threads")));
            poll();
            runIf(step.wantsPrediction);
            slides.append({Slide::Kind::Words, 1});
        },
        [&](const OrderQuestion& question) {
            poll();
            for (int revealed = 1; revealed <= question.shuffled.size(); ++revealed) {
                slides.append({Slide::Kind::Words, revealed});
            }
            runIf(step.wantsPrediction);
        },
        [&](const AppOnly&) { runIf(true); });
    return slides;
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
        [&](const AppOnly&) { return SlideText{taskHtml(session, true)}; });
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
    } else {
        notes << workedSolution(session.attempt(), texts).replace("\n\n", "\u2003|\u2003")
              << texts("solved", session.attempt().exampleFacts(true));
    }
    return notes.join(u"\n\n").trimmed();
}

} // namespace ql
