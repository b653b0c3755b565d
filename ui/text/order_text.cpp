#include "ui/text/order_text.h"

namespace ql {

QString orderLineText(const OrderQuestion& question, const QString& line, const StepTexts& texts) {
    if (!question.code.contains(line)) {
        return texts(line);
    }
    // Unlike a block of code, a span can wrap in a narrow pane.
    QStringList spans;
    for (const QString& code : question.code[line].split(u'\n', Qt::SkipEmptyParts)) {
        const qsizetype indent = std::ranges::find_if_not(code, [](QChar each) { return each == u' '; }) - code.begin();
        spans << "``` " + QString(indent, QChar::Nbsp) + code.sliced(indent) + " ```";
    }
    return spans.join(u"\\\n");
}

QString letteredLinesHtml(const OrderQuestion& question, const QStringList& order, const StepTexts& texts,
                          qsizetype marked, const QString& colour) {
    QString html = "<table cellspacing='0' cellpadding='4'>";
    for (const QString& line : order) {
        html += QString("<tr%1><td><b>%2</b> &nbsp;</td><td>%3</td></tr>")
                    .arg(marked-- > 0 ? " bgcolor='" + colour + "'" : QString(), question.letterOf(line),
                         htmlOf(orderLineText(question, line, texts)).remove("<p>").remove("</p>"));
    }
    return html + "</table>";
}

QString lettersOf(const OrderQuestion& question, const QStringList& order, QStringView separator) {
    QStringList letters;
    for (const QString& line : order) {
        letters << question.letterOf(line);
    }
    return letters.join(separator);
}

QString orderSolution(const OrderQuestion& question, const StepTexts& texts) {
    QStringList lines;
    for (const QString& line : question.rightOrders.front()) {
        lines << orderLineText(question, line, texts);
    }
    return lines.join(u"\\\n");
}

} // namespace ql
