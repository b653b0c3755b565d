#include "ui/course/term_text.h"

#include "ui/course/glossary_dialog.h"
#include "ui/events/on_event.h"
#include "ui/text/language.h"
#include "ui/text/markdown.h"
#include "ui/theme/theme.h"

#include <QFocusEvent>
#include <QToolTip>

#include <ranges>

namespace ql {

namespace {

/// Each character stays in its place. Emphasis turns into asterisks, and all other tags and code into line breaks.
QString proseOf(const QString& html) {
    static const QRegularExpression markup(R"((<strong>)|<(code|style)\b.*?</\2>|<[^>]*>)",
                                           QRegularExpression::DotMatchesEverythingOption);
    QString prose = html;
    prose.replace(u'\n', u' ').replace(QChar::Nbsp, u' ');
    for (const QRegularExpressionMatch& match : markup.globalMatch(html)) {
        prose.replace(match.capturedStart(), match.capturedLength(),
                      QString(match.capturedLength(), match.hasCaptured(1) ? u'*' : u'\n'));
    }
    return prose;
}

/// A link names its term by position, and nothing else follows it.
QString withTermLinks(QString html, const std::vector<Mention>& mentions) {
    const Theme& theme = Theme::current();
    for (const Mention& mention : std::views::reverse(mentions)) {
        html.insert(mention.start + mention.length, u"</a>");
        html.insert(mention.start,
                    QString("<a href='%1' style='color: %2; text-underline-style: dotted; text-decoration-color: %3'>")
                        .arg(QString::number(mention.term), theme.text.name(), theme.accent.strong.name()));
    }
    return html;
}

const Term& termAt(const QString& link) {
    return builtInGlossary().at(link.toUInt());
}

} // namespace

TermText::TermText(const QString& markdown) {
    setWordWrap(true);
    setWords(markdown);
    onEvent(this, QEvent::StyleChange, [this] { link(); });
    setContextMenuPolicy(Qt::NoContextMenu);
    connect(this, &QLabel::linkActivated, this, [this](const QString& term) { showGlossary(window(), &termAt(term)); });
    connect(this, &QLabel::linkHovered, this, [this](const QString& term) {
        setToolTip(term.isEmpty() ? QString() : "<p>" + localized(termAt(term).meaning).toHtmlEscaped());
        if (term.isEmpty()) {
            QToolTip::hideText();
        }
    });
}

void TermText::setWords(const QString& markdown) {
    setMarkdown(*this, markdown);
    html_ = text();
    link();
}

void TermText::link() {
    const std::vector<Mention> mentions = firstMentions(builtInGlossary(), proseOf(html_), currentLanguage().code);
    setText(withTermLinks(html_, mentions));
    setTextInteractionFlags(mentions.empty() ? Qt::NoTextInteraction
                                             : Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    setFocusPolicy(mentions.empty() ? Qt::NoFocus : Qt::TabFocus); // A click leaves the space bar to Play.
}

void TermText::focusInEvent(QFocusEvent* event) {
    QLabel::focusInEvent(event);
    // By itself a label takes the focus with no link chosen, so that nothing shows it.
    if (!hasSelectedText() && (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)) {
        focusNextPrevChild(event->reason() == Qt::TabFocusReason);
    }
}

} // namespace ql
