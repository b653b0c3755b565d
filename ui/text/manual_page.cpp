#include "ui/text/manual_page.h"

#include "ui/text/markdown.h"
#include "ui/text/text.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QTextDocumentFragment>

namespace ql {

namespace {

QString anchorOfHeading(const QString& html) {
    static const QRegularExpression punctuation(R"([^\p{L}\p{M}\p{N}_ -])");
    return QTextDocumentFragment::fromHtml(html).toPlainText().toLower().remove(punctuation).replace(u' ', u'-');
}

} // namespace

QUrl firstManualPage(Audience audience, const Language& language) {
    const bool teaches = audience == Audience::Teachers;
    const QUrl translated(QString("qrc:/docs/%1.%2.md").arg(teaches ? "teachers" : "quick-start", language.code));
    const QUrl english(teaches ? "qrc:/docs/teachers.md" : "qrc:/docs/students.md");
    return manualResource(translated).isEmpty() ? english : translated;
}

QString manualTitle(Audience audience) {
    return audience == Audience::Teachers ? Text::tr("Manual for teachers") : Text::tr("Manual for students");
}

QString manualResource(const QUrl& url) {
    const QString path = u':' + QDir::cleanPath(url.path());
    return url.scheme() == u"qrc" && path.startsWith(u":/docs/") && QFileInfo(path).isFile() ? path : QString();
}

QString manualHtml(const QString& markdown) {
    static const QRegularExpression heading(R"(<h\d>(.*)</h\d>)");
    const QString plain = htmlWithTablesOf(markdown);
    QString html;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : heading.globalMatch(plain)) {
        html += plain.sliced(copied, match.capturedStart(1) - copied) +
                QString(R"(<a name="%1">%2</a>)").arg(anchorOfHeading(match.captured(1)), match.captured(1));
        copied = match.capturedEnd(1);
    }
    return html + plain.sliced(copied);
}

} // namespace ql
