#include "ui/documents/moodle.h"

#include "ui/documents/worksheet.h"
#include "ui/text/feedback.h"
#include "ui/text/order_text.h"
#include "ui/text/text.h"

#include <QLocale>
#include <QXmlStreamWriter>

namespace ql {

namespace {

/// Moodle's importer ends an answer at any bare #, even one in an entity. It then turns \# into #,
/// which leaves an entity for the browser.
QString insideGap(const QString& markdown) {
    const QString text = plainTextOf(markdown).simplified();
    QString escaped;
    for (const QChar letter : text) {
        const bool isSpecial =
            QStringView(u"~#{}\\&<>").contains(letter) || (escaped.isEmpty() && QStringView(u"=%").contains(letter));
        escaped += isSpecial ? QString("&\\#%1;").arg(int{letter.unicode()}) : QString(letter);
    }
    return escaped;
}

/// So that no text can open a gap.
QString outsideGap(QString html) {
    return html.replace(u'{', "&#123;");
}

QString alternative(const char* credit, const QString& answer, const QString& feedback) {
    return credit + answer + (feedback.isEmpty() ? QString() : u'#' + insideGap(feedback));
}

QString gapOf(const char* type, const QStringList& alternatives) {
    return QString("{1:%1:%2}").arg(type, alternatives.join(u'~'));
}

QString numberGap(const Table& table, const Row& row, const Cell& cell, const StepTexts& texts) {
    const auto number = [](double value, double tolerance) {
        return QLocale::c().toString(std::round(value * 1e4) / 1e4, 'f', QLocale::FloatingPointShortest) + u':' +
               QString::number(tolerance, 'g', 4);
    };
    QStringList alternatives{u'=' + number(cell.value, cell.tolerance)};
    QList<double> covered{cell.value};
    const Cell::Lookup key = [&table](const QString& id) { return table.cell(id)->value; };
    for (const auto& [value, likely, tolerance] :
         cell.likely ? cell.likely(key, std::nan("")) : std::vector<LikelyAnswer>{}) {
        if (!std::isfinite(value) || covered.contains(value) || likely.verdict == Verdict::FollowsOn) {
            continue;
        }
        covered << value;
        const Mark own =
            markTable(table, {{cell.id, QString::number(value, 'f', 6)}})[cell.id]; // What the app would say.
        const Mark mark = own.verdict == Verdict::NotANumber ? likely : own;
        const char* partly = mark.verdict == Verdict::RightSoFar ? "%50%" : "%0%";
        const bool isRight = mark.verdict == Verdict::Right;
        alternatives << alternative(isRight ? "=" : partly, number(value, tolerance),
                                    isRight ? QString() : adviceOn(mark, cell, row, texts));
    }
    return gapOf("NUMERICAL", alternatives);
}

QString cellHtml(const Table& table, const Row& row, const Cell& cell, const StepTexts& texts) {
    if (cell.kind == Cell::Kind::Number) {
        return numberGap(table, row, cell, texts);
    }
    if (cell.options.size() < 2) { // Moodle cannot mark a free text, so the model answer shows afterwards.
        return cell.kind == Cell::Kind::Free ? "…" : outsideGap(keyText(cell, row, texts).toHtmlEscaped());
    }
    QStringList alternatives;
    for (const QString& option : cell.options) {
        const bool isRight = option == cell.rightOption;
        alternatives << alternative(isRight ? "=" : "%0%", insideGap(texts(option)),
                                    isRight ? QString() : texts("slip.other", row.facts));
    }
    return gapOf("MULTICHOICE_S", alternatives);
}

QString tableHtml(const Table& table, const StepTexts& texts, bool isSolved) {
    QString html = "<table class=\"table table-bordered\" border=\"1\" cellpadding=\"4\"><tr>";
    for (const QString& column : table.columns) {
        html += "<th scope=\"col\">" + outsideGap(texts("column." + column).toHtmlEscaped()) + "</th>";
    }
    for (const Row& row : table.rows) {
        html += "</tr>\n<tr>";
        for (const Cell& cell : row.cells) {
            html += "<td>" +
                    (isSolved ? keyText(cell, row, texts).toHtmlEscaped() : cellHtml(table, row, cell, texts)) +
                    "</td>";
        }
    }
    return html + "</tr></table>";
}

struct Cloze {
    QString html;
    QString solution;
};

/// The S has Moodle shuffle the options for each attempt.
Cloze choiceCloze(const ChoiceQuestion& question, const StepTexts& texts) {
    QStringList alternatives;
    for (const QString& option : question.options) {
        alternatives << alternative(option == question.answer ? "=" : "%0%", insideGap(texts(option)),
                                    texts(option + ".why"));
    }
    return {alternatives.size() < 2 ? QString() : gapOf("MULTICHOICE_VS", alternatives),
            htmlOf(texts(question.answer + ".why"))};
}

/// One gap for all the letters, since gaps that are marked alone cannot tell two right orders from a mix of them.
Cloze orderCloze(const OrderQuestion& question, const StepTexts& texts) {
    QStringList alternatives;
    for (const QStringList& order : question.rightOrders) {
        for (const char16_t* separator : {u"", u" ", u",", u", "}) {
            alternatives << u'=' + lettersOf(question, order, separator);
        }
    }
    for (const QStringList& beginning : question.wrongBeginnings()) {
        alternatives << alternative("%0%", lettersOf(question, beginning, u"") + u'*',
                                    texts("slip." + beginning.back()));
    }
    return {outsideGap(letteredLinesHtml(question, question.shuffled, texts)) + "<p>" +
                Text::tr("%1: %2").arg(Text::tr("The letters in order"), gapOf("SHORTANSWER", alternatives)) + "</p>",
            letteredLinesHtml(question, question.rightOrders.front(), texts) + htmlOf(texts("solved"))};
}

Cloze clozeFor(const Lesson& lesson, const Step& step, Variant variant) {
    const Attempt attempt(step, variant);
    const StepTexts texts(lesson, step, attempt.scenario());
    Cloze cloze = render(
        attempt.question(),
        [&](const Table& table) {
            return Cloze{tableHtml(table, texts, false),
                         table.hasWorkedRows ? htmlOf(workedSolution(attempt, texts)) : tableHtml(table, texts, true)};
        },
        [&](const ChoiceQuestion& question) { return choiceCloze(question, texts); },
        [&](const OrderQuestion& question) { return orderCloze(question, texts); },
        [](const AppOnly&) { return Cloze{}; });
    cloze.html.prepend(
        outsideGap(htmlOf(texts("text")) +
                   (step.python.isEmpty() ? QString() : "<pre>" + step.python.toHtmlEscaped() + "</pre>")));
    return cloze;
}

void writeText(QXmlStreamWriter& xml, const char* element, QString text, bool isHtml) {
    text.removeIf([](QChar letter) {
        return (letter < u' ' && letter != u'\n' && letter != u'\t') || letter >= QChar(0xFFFE);
    }); // XML has no way to write these.
    xml.writeStartElement(element);
    if (isHtml) {
        xml.writeAttribute("format", "html");
    }
    xml.writeTextElement("text", text);
    xml.writeEndElement();
}

void writeCategory(QXmlStreamWriter& xml, QStringList path) {
    xml.writeStartElement("question");
    xml.writeAttribute("type", "category");
    writeText(xml, "category", "$course$/top/QueueLab/" + path.replaceInStrings("/", "//").join(u'/'), false);
    xml.writeEndElement();
}

} // namespace

QByteArray renderMoodle(const Lesson& lesson, const QList<Handout>& handouts, const JobReport& report) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("quiz");
    for (const Step& step : lesson.steps) {
        const bool varies = step.hasVariants();
        for (qsizetype index = 0; index < (varies ? handouts.size() : 1); ++index) {
            report(lesson.indexOf(step.id) * handouts.size() + index, lesson.steps.size() * handouts.size());
            const Variant variant = varies ? handouts[index].variant : 0;
            const auto [html, solution] = clozeFor(lesson, step, variant);
            // Moodle refuses a question with no gap, and does not have the student's program.
            if (!html.contains(u'{') || !step.codeOf.isEmpty()) {
                break;
            }
            if (index == 0) {
                writeCategory(xml, {lessonName(lesson), stepName(lesson, step)});
            }
            xml.writeStartElement("question");
            xml.writeAttribute("type", "cloze");
            writeText(xml, "name", stepName(lesson, step) + (varies ? " · " + variantCode(variant) : QString()), false);
            writeText(xml, "questiontext", html, true);
            writeText(xml, "generalfeedback", solution, true);
            xml.writeEndElement();
        }
    }
    xml.writeEndDocument();
    return bytes;
}

} // namespace ql
