#include "ui/text/markdown.h"

#include "ui/theme/theme.h"

#include <QLabel>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextList>

namespace ql {

namespace {

void readMarkdown(QTextDocument& document, QString markdown) {
    document.setMarkdown(markdown.replace("![", "!\\["),
                         {QTextDocument::MarkdownDialectCommonMark, QTextDocument::MarkdownNoHTML});
}

QString inlineHtml(const QTextBlock& block) {
    QString html;
    for (auto piece = block.begin(); !piece.atEnd(); ++piece) {
        const QTextCharFormat format = piece.fragment().charFormat();
        QString text = piece.fragment().text().toHtmlEscaped();
        for (const auto& [applies, tag] :
             {std::pair{format.fontFixedPitch() || format.hasProperty(QTextFormat::FontFamilies), "code"},
              {format.fontItalic(), "i"},
              {format.fontWeight() > QFont::Normal, "b"}}) {
            text = applies ? QString("<%1>%2</%1>").arg(tag, text) : text;
        }
        html += text;
    }
    return html;
}

QString blockHtml(const QTextBlock& block) {
    if (const QTextList* list = block.textList()) {
        const QString tag = list->format().style() == QTextListFormat::ListDecimal ? "ol>" : "ul>";
        const bool isFirst = block.previous().textList() != list;
        const bool isLast = block.next().textList() != list;
        return (isFirst ? u'<' + tag : QString()) + "<li>" + inlineHtml(block) + "</li>" +
               (isLast ? "</" + tag : QString());
    }
    if (block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage)) {
        return "<pre>" + block.text().toHtmlEscaped() + "</pre>";
    }
    return block.text().isEmpty()
               ? QString()
               : QString("<%1>%2</%1>").arg(block.blockFormat().headingLevel() > 0 ? "h4" : "p", inlineHtml(block));
}

} // namespace

QString htmlOf(const QString& markdown) {
    QTextDocument document;
    readMarkdown(document, markdown);
    QString html;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        html += blockHtml(block);
    }
    return html.replace("</pre><pre>", "\n");
}

QString plainTextOf(const QString& markdown) {
    QTextDocument document;
    readMarkdown(document, markdown);
    return document.toPlainText();
}

QString htmlStyle(int pixels) {
    return QString("<style>p, pre, ul, ol { margin-top: 0; margin-bottom: %1px } li { margin-bottom: %2px } h4 { "
                   "margin-top: %3px; margin-bottom: %1px }"
                   "table { margin-top: %1px; margin-bottom: %1px } ul, ol { -qt-list-indent: 0; margin-left: %4px } "
                   "code, pre { font-family: '%5' }</style>")
        .arg(pixels * 4 / 7)
        .arg(pixels / 4)
        .arg(pixels)
        .arg(pixels * 3 / 2)
        .arg(codeFont(pixels).families().join(u"', '"));
}

void setMarkdown(QLabel& label, const QString& markdown) {
    QString html = htmlOf(markdown);
    if (html.endsWith(u"</p>")) {
        html.insert(html.lastIndexOf(u"<p>") + 2, " style='margin-bottom: 0'");
    }
    label.setTextFormat(Qt::RichText);
    label.setTextInteractionFlags(Qt::NoTextInteraction);
    label.setText(htmlStyle(14) + html);
    label.setAccessibleName(plainTextOf(markdown));
}

} // namespace ql
