#include "ui/documents/moodle.h"

#include "ui/documents/worksheet.h"
#include "ui/text/feedback.h"
#include "ui/text/order_text.h"
#include "ui/text/text.h"

#include <QLocale>
#include <QXmlStreamWriter>

namespace ql {

namespace {

/// Moodle's filters make emoticons of "(n)" and ":-P", and formulas of "$$" and "\\(", unless a character is an entity.
bool temptsAFilter(const QString& text, qsizetype index) {
    const bool isNose = text[index] == u'-' && index > 0 && QStringView(u":;8|}BVPx^").contains(text[index - 1]);
    return isNose || QStringView(u"()$\\").contains(text[index]);
}

/// Moodle's importer ends an answer at any bare #, even one in an entity. It then turns \# into #,
/// which leaves an entity for the browser.
QString insideGap(const QString& markdown) {
    const QString text = plainTextOf(markdown).simplified();
    QString escaped;
    for (qsizetype index = 0; index < text.size(); ++index) {
        const QChar letter = text[index];
        const bool isSpecial = QStringView(u"~#{}&<>").contains(letter) || temptsAFilter(text, index) ||
                               (index == 0 && QStringView(u"=%").contains(letter));
        escaped += isSpecial ? QString("&\\#%1;").arg(int{letter.unicode()}) : QString(letter);
    }
    return escaped;
}

/// So that no text can open a gap either.
QString outsideGap(const QString& html) {
    QString escaped;
    for (qsizetype index = 0; index < html.size(); ++index) {
        const bool isSpecial = html[index] == u'{' || temptsAFilter(html, index);
        escaped += isSpecial ? QString("&#%1;").arg(int{html[index].unicode()}) : QString(html[index]);
    }
    return escaped;
}

/// Moodle cuts a name at "<", and keeps 255 characters.
QString moodleName(QString name) {
    return name.replace(u'<', u'‹').replace(u'>', u'›').left(200);
}

bool isAGap(const Cell& cell) {
    return cell.kind == Cell::Kind::Number || cell.options.size() > 1;
}

bool takesAWholeNumber(const Cell& cell) {
    return std::abs(std::round(cell.value) - cell.value) <= cell.tolerance + 1e-9;
}

/// Moodle takes no unit, and only the decimal mark of the student's own language there.
QString typingAdvice(const Table& table) {
    const auto any = [cells = table.askedCells()](auto holds) {
        return std::ranges::any_of(
            cells, [&](const auto& each) { return each.second->kind == Cell::Kind::Number && holds(*each.second); });
    };
    if (!any([](const Cell&) { return true; })) {
        return {};
    }
    QStringList advice{Text::tr("Type only the number, with no unit.")};
    if (any([](const Cell& cell) { return cell.unit == Unit::Percent; })) {
        advice << Text::tr("For 82 per cent, type 82.");
    }
    if (any([](const Cell& cell) {
            return std::round(cell.value) != cell.value && (cell.unit != Unit::Percent || !takesAWholeNumber(cell));
        })) {
        advice << Text::tr(
            "Write decimals as your Moodle's language does: 2.5 in English or Chinese, 2,5 in German or Czech.");
    }
    return "<p><em>" + outsideGap(advice.join(u' ').toHtmlEscaped()) + "</em></p>";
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
    if (std::round(cell.value) != cell.value && takesAWholeNumber(cell)) { // Moodle shows the first as the right one.
        alternatives.prepend(u'=' + number(std::round(cell.value), 0));
    }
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
    if (!isAGap(cell)) { // Moodle cannot mark a free text, so the model answer shows afterwards.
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
    return {gapOf("MULTICHOICE_VS", alternatives), htmlOf(texts(question.answer + ".why"))};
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
    return {
        outsideGap(letteredLinesHtml(question, question.shuffled, texts)) + "<p>" +
            Text::tr("%1: %2").arg(Text::tr("The letters in order"), gapOf("SHORTANSWER", alternatives)) +
            "</p><p><em>" +
            outsideGap(Text::tr("Type the letters one after the other, with nothing between them.").toHtmlEscaped()) +
            "</em></p>",
        letteredLinesHtml(question, question.rightOrders.front(), texts) + htmlOf(texts("solved"))};
}

Cloze clozeFor(const Lesson& lesson, const Attempt& attempt) {
    const Step& step = attempt.step();
    const StepTexts texts(lesson, step, attempt.scenario());
    Cloze cloze = render(
        attempt.question(),
        [&](const Table& table) {
            return Cloze{tableHtml(table, texts, false) + typingAdvice(table),
                         table.hasWorkedRows ? htmlOf(workedSolution(attempt, texts)) : tableHtml(table, texts, true)};
        },
        [&](const ChoiceQuestion& question) { return choiceCloze(question, texts); },
        [&](const OrderQuestion& question) { return orderCloze(question, texts); },
        [](const AppOnly&) { return Cloze{}; });
    cloze.html.prepend(
        outsideGap(htmlOf(texts("text")) +
                   (step.python.isEmpty() ? QString() : "<pre>" + step.python.toHtmlEscaped() + "</pre>")));
    cloze.solution = outsideGap(cloze.solution);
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

QByteArray questionXml(const char* type, const std::function<void(QXmlStreamWriter&)>& writeContents) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartElement("question");
    xml.writeAttribute("type", type);
    writeContents(xml);
    xml.writeEndElement();
    return bytes + '\n';
}

/// With no context such as `$course$`, it goes into the question bank that is open.
QByteArray categoryXml(const QString& title, const QString& exercise) {
    const QString path = QStringList{moodleName(title), moodleName(exercise)}.replaceInStrings("/", "//").join(u'/');
    return questionXml("category",
                       [&](QXmlStreamWriter& xml) { writeText(xml, "category", "top/QueueLab/" + path, false); });
}

/// A cloze question is worth the sum of its gaps, each a whole number and at least 1.
QString withPoints(const QString& html, qsizetype points) {
    QStringList pieces = html.split("{1:");
    const qsizetype gaps = pieces.size() - 1;
    for (qsizetype gap = 1; gap <= gaps; ++gap) {
        const qsizetype weight = points * gap / gaps - points * (gap - 1) / gaps;
        pieces[gap].prepend(QString("{%1:").arg(points < gaps ? 1 : weight));
    }
    return pieces.join(QString());
}

QByteArray clozeXml(const Paper& paper, const PaperExercise& exercise, const Attempt& attempt, const QString& name) {
    const Cloze cloze = clozeFor(*exercise.lesson, attempt);
    return questionXml("cloze", [&](QXmlStreamWriter& xml) {
        writeText(xml, "name", name, false);
        writeText(xml, "questiontext", paper.showsPoints ? withPoints(cloze.html, exercise.points) : cloze.html, true);
        writeText(xml, "generalfeedback", cloze.solution, true);
    });
}

} // namespace

bool suitsMoodle(const PaperExercise& exercise) {
    return render(
        Attempt(*exercise.step).question(),
        [](const Table& table) {
            return std::ranges::any_of(table.askedCells(), [](const auto& each) { return isAGap(*each.second); });
        },
        [](const ChoiceQuestion& question) { return question.options.size() > 1; },
        [](const OrderQuestion&) { return true; }, [](const AppOnly&) { return false; });
}

QByteArrayList moodleParts(const Paper& paper, const QList<DealtSheet>& sheets, const JobReport& report) {
    constexpr qsizetype mostBytes = 1'900'000;
    QByteArrayList parts(1);
    qsizetype number = 0;
    for (qsizetype index = 0; index < paper.exercises.size(); ++index) {
        const PaperExercise& exercise = paper.exercises[index];
        if (!suitsMoodle(exercise)) {
            continue;
        }
        const QString name = moodleName(paperExerciseName(exercise, ++number));
        const QByteArray category =
            categoryXml(paperTitle(paper), paper.showsPoints ? name + " · " + paperPointsText(exercise.points) : name);
        const bool varies = exercise.step->hasVariants();
        for (const DealtSheet& sheet : varies ? sheets : sheets.first(1)) {
            report(index * sheets.size() + sheet.number, paper.exercises.size() * sheets.size());
            const QString variant =
                paper.isTest ? Text::tr("Sheet %1").arg(sheet.number) : variantCode(sheet.handout.variant);
            const QByteArray question =
                clozeXml(paper, exercise, *sheet.tasks[index].attempt, varies ? name + " · " + variant : name);
            if (parts.back().size() + category.size() + question.size() > mostBytes && !parts.back().isEmpty()) {
                parts.emplace_back();
            }
            parts.back() += (sheet.number == 1 || parts.back().isEmpty() ? category : QByteArray()) + question;
        }
    }
    return parts;
}

QByteArray moodleFile(const QByteArray& part, const QString& maker) {
    return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<!-- " + maker.toUtf8() + " -->\n<quiz>\n" + part + "</quiz>\n";
}

} // namespace ql
