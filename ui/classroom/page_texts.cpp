#include "ui/classroom/page_texts.h"

#include "ui/documents/invoice.h"
#include "ui/text/feedback.h"
#include "ui/text/language.h"
#include "ui/text/markdown.h"
#include "ui/text/order_text.h"
#include "ui/text/text.h"

#include <QJsonArray>

namespace ql {

namespace {

using classroom::Poll;
using Votes = std::vector<std::shared_ptr<const classroom::Vote>>;

QJsonObject inEachLanguage(const std::function<QJsonObject()>& make) {
    QJsonObject all;
    for (const Language& language : languages) {
        const LanguageScope scope(language);
        all[language.code] = make();
    }
    return all;
}

QJsonObject pageSentences(const InvoiceWording& invoice) {
    return {{"language", Text::tr("Language")},
            {"offline", Text::tr("No connection to the class. This page keeps trying.")},
            {"join", Text::tr("Join the class")},
            {"code", Text::tr("The code on the projector")},
            {"enter", Text::tr("Join")},
            {"anonymous", Text::tr("Nobody sees who gave which answer, and nothing is kept after the class.")},
            {"wrongCode", Text::tr("That is not the code on the projector.")},
            {"tooManyTries", Text::tr("Too many tries. Wait ten seconds, then try again.")},
            {"full", Text::tr("The class is full.")},
            {"noReply", Text::tr("That did not arrive. Check your Wi-Fi, and try again.")},
            {"joined", Text::tr("You are in")},
            {"idle", Text::tr("Look at the projector. The next question appears here by itself.")},
            {"send", Text::tr("Send my answer")},
            {"sent", Text::tr("Your answer has arrived. You can still change it.")},
            {"closed", Text::tr("The answers are in. Look at the projector.")},
            {"missed", Text::tr("This question is closed.")},
            {"notANumber", Text::tr("A marked cell does not hold a number.")},
            {"empty", Text::tr("Fill in at least one cell.")},
            {"tooFast", Text::tr("That was too fast. Send it again in a moment.")},
            {"right", verdictText(Verdict::Right)},
            {"wrong", verdictText(Verdict::Wrong)},
            {"up", Text::tr("Move up")},
            {"down", Text::tr("Move down")},
            {"order", Text::tr("Order lunch")},
            {"tap", Text::tr("Each tap puts one order into the queue on the projector.")},
            {"patience", Text::tr("You can order again in a few seconds.")},
            {"paused", Text::tr("No orders are taken just now.")},
            {"number", invoice.order},
            {"noNumber", Text::tr("Order with no number")},
            {"total", invoice.total},
            {"waiting", Text::tr("Place %1 in the queue")},
            {"delayed", Text::tr("Waiting for its turn")},
            {"inTaxi", Text::tr("Taxi %1 is making your invoice")},
            {"done", Text::tr("Your invoice, after %1 s")},
            {"deadLetter", Text::tr("It has failed, and lies among the dead letters")},
            {"gone", Text::tr("It was refused or lost, so there is no invoice")}};
}

QJsonArray verdictLooks() {
    QJsonArray looks;
    for (int index = 0; index <= static_cast<int>(Verdict::Right); ++index) {
        const auto verdict = static_cast<Verdict>(index);
        const std::pair mistake = verdict == Verdict::Wrong ? std::pair("✗", "bad") : std::pair("→", "warning");
        const auto [sign, tone] = verdict == Verdict::Right ? std::pair("✓", "good") : mistake;
        looks.append(QJsonObject{{"text", verdictText(verdict)}, {"sign", sign}, {"tone", tone}});
    }
    return looks;
}

QJsonObject tableJson(const Table& table, const StepTexts& texts) {
    QJsonArray columns;
    for (const QString& column : table.columns) {
        columns.append(texts("column." + column));
    }
    QJsonArray rows;
    int field = 0;
    for (const Row& row : table.rows) {
        QJsonArray cells;
        for (const Cell& cell : row.cells) {
            QJsonObject json;
            if (!cell.isAsked()) {
                json["text"] = keyText(cell, row, texts);
            } else if (cell.kind != Cell::Kind::Free) {
                json["field"] = field++;
            }
            if (cell.kind == Cell::Kind::Choice) {
                QJsonArray options;
                std::ranges::transform(cell.options, std::back_inserter(options),
                                       [&](const QString& option) { return texts(option, row.facts); });
                json["options"] = options;
            }
            cells.append(json);
        }
        rows.append(cells);
    }
    return {{"kind", "table"}, {"columns", columns}, {"rows", rows}};
}

QJsonObject optionsJson(const char* kind, const QStringList& options, const std::function<QString(QString)>& markdown) {
    QJsonArray html;
    for (const QString& option : options) {
        html.append(htmlOf(markdown(option)));
    }
    return {{"kind", kind}, {"optionsHtml", html}};
}

QJsonObject questionJson(const Poll& poll, const StepTexts& texts) {
    QJsonObject json = render(
        poll.blank().question(), [&](const Table& table) { return tableJson(table, texts); },
        [&](const ChoiceQuestion& choice) {
            return optionsJson("choice", choice.options, [&](const QString& option) { return texts(option); });
        },
        [&](const OrderQuestion& order) {
            return optionsJson("order", order.shuffled,
                               [&](const QString& line) { return orderLineText(order, line, texts); });
        },
        [](const AppOnly&) { return QJsonObject(); });
    const QString& code = poll.blank().step().python;
    const QString withoutTheWindow = texts("sheet.text"); // A phone has nothing to run or to press either.
    json["title"] = texts("title");
    json["html"] = htmlOf(withoutTheWindow.isEmpty() ? texts("text") : withoutTheWindow) +
                   (code.isEmpty() ? "" : "<pre>" + code.trimmed().toHtmlEscaped() + "</pre>");
    json["fields"] = static_cast<int>(poll.fields().size());
    return json;
}

QJsonObject tableKeyJson(const Table& table, const Poll& poll, const StepTexts& texts, const Votes& votes) {
    QJsonArray shown;
    QJsonObject advice;
    for (const auto& [row, cell] : table.askedCells()) {
        if (cell->kind == Cell::Kind::Free) {
            continue;
        }
        for (const auto& vote : votes) {
            const Mark& mark = vote->marks[shown.size()];
            if (const QString name = QString::number(shown.size()) + u' ' + mark.slip;
                mark.verdict == Verdict::Wrong && !mark.slip.isEmpty() && !advice.contains(name)) {
                advice[name] =
                    htmlOf("**" + rowName(table, *row, texts) + "**\n\n" + adviceOn(mark, *cell, *row, texts));
            }
        }
        shown.append(keyText(*cell, *row, texts));
    }
    return {
        {"shown", shown}, {"adviceHtml", advice}, {"html", htmlOf(texts("solved", poll.blank().exampleFacts(true)))}};
}

QJsonObject keyJson(const Poll& poll, const StepTexts& texts, const Votes& votes) {
    const auto adviceOnSlips = [&](const char* suffix) {
        QJsonObject advice;
        for (const auto& vote : votes) {
            if (const QString& slip = vote->marks.front().slip; !slip.isEmpty() && !advice.contains("0 " + slip)) {
                advice["0 " + slip] = htmlOf(texts(slip + suffix));
            }
        }
        return advice;
    };
    return render(
        poll.blank().question(), [&](const Table& table) { return tableKeyJson(table, poll, texts, votes); },
        [&](const ChoiceQuestion& choice) {
            return QJsonObject{{"option", static_cast<int>(choice.options.indexOf(choice.answer))},
                               {"adviceHtml", adviceOnSlips(".why")},
                               {"html", htmlOf(texts(choice.answer + ".why"))}};
        },
        [&](const OrderQuestion& order) {
            return QJsonObject{{"adviceHtml", adviceOnSlips("")}, {"html", htmlOf(orderSolution(order, texts))}};
        },
        [](const AppOnly&) { return QJsonObject(); });
}

} // namespace

QJsonObject pageWords() {
    return inEachLanguage([] {
        const InvoiceWording invoice;
        return QJsonObject{{"name", currentLanguage().name},
                           {"locale", QString(currentLanguage().locale).replace(u'_', u'-')},
                           {"texts", pageSentences(invoice)},
                           {"dishes", QJsonArray::fromStringList(invoice.dishes)},
                           {"verdicts", verdictLooks()}};
    });
}

QJsonObject questionTexts(const Lesson& lesson, const Poll& poll) {
    return inEachLanguage([&] { return questionJson(poll, {lesson, poll.blank().step(), poll.blank().scenario()}); });
}

QJsonObject answerTexts(const Lesson& lesson, const Poll& poll, const Votes& votes) {
    return inEachLanguage([&] {
        const StepTexts texts(lesson, poll.blank().step(), poll.blank().scenario());
        QJsonObject json = questionJson(poll, texts);
        json["key"] = keyJson(poll, texts, votes);
        return json;
    });
}

} // namespace ql
