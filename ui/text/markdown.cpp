#include "ui/text/markdown.h"

#include "ui/theme/theme.h"

#include <QLabel>
#include <QRegularExpression>
#include <QTextDocumentFragment>
#include <md4c-html.h>

namespace ql {

namespace {

QString renderedMarkdown(const QString& markdown, unsigned extensions) {
    const QByteArray source = markdown.toUtf8();
    QByteArray html;
    const auto append = [](const MD_CHAR* text, MD_SIZE size, void* out) {
        static_cast<QByteArray*>(out)->append(text, size);
    };
    md_html(source.constData(), static_cast<MD_SIZE>(source.size()), append, &html, MD_FLAG_NOHTML | extensions, 0);
    return QString::fromUtf8(html);
}

} // namespace

QString htmlWithTablesOf(const QString& markdown) {
    return renderedMarkdown(markdown, MD_FLAG_TABLES);
}

QString htmlOf(const QString& markdown) {
    // The text itself is escaped, so these meet only the library's own tags.
    static const QRegularExpression picture(R"re(<img src="([^"]*)" alt="([^"]*)"[^>]*>)re");
    static const QRegularExpression unwanted(R"(</?a\b[^>]*>|\n(?=</code></pre>))");
    static const QRegularExpression heading(R"(<(/?)h\d>)");
    return renderedMarkdown(markdown, 0)
        .replace(picture, "![\\2](\\1)")
        .remove(unwanted)
        .replace(heading, "<\\1h4>")
        .trimmed();
}

QString plainTextOf(const QString& markdown) {
    return QTextDocumentFragment::fromHtml(htmlOf(markdown)).toPlainText();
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
