#include "core/authoring/typed_text.h"

#include "core/course/placeholders.h"

#include <QRegularExpression>

#include <ranges>

namespace ql {

namespace {

/// After an opening brace in plain text, where a backslash would show.
constexpr QChar wordJoiner{0x2060};
/// Even behind a backslash, two backticks would keep the numbers between them from being filled in.
constexpr QLatin1String backtickEntity("&#96;");

QString withMarkedNumbers(QString passage) {
    const QList<Placeholders::Use> uses = Placeholders::usesIn(passage);
    for (const auto& [name, position] : std::views::reverse(uses)) {
        passage.replace(position, name.size() + 2, TypedText::number(name));
    }
    return passage;
}

QString withInertBraces(QString text, const QString& opening, const QString& closing) {
    const QList<Placeholders::Use> uses = Placeholders::usesIn(text);
    for (const auto& [name, position] : std::views::reverse(uses)) {
        text.replace(position, name.size() + 2, opening + name + closing);
    }
    return text;
}

QString literalLine(const QString& line) {
    // The look ahead leaves the name of a number alone.
    static const QRegularExpression special(R"(([\\*_\[\]<&{}](?![\w.:-]*\x{FFFB})|(?<=&)#|^[#@>+=~-]))");
    static const QRegularExpression listNumber(R"(^(\d+|\x{FFF9}[^\x{FFFB}]*\x{FFFB})([.)])(?=\s|$))");
    return line.trimmed().replace(special, R"(\\1)").replace(listNumber, R"(\1\\2)").replace(u'`', backtickEntity);
}

QString literalPassage(const QString& words) {
    static const QRegularExpression lineBreak(R"((?<=[^\n])\n(?=[^\n]))");
    QStringList lines = words.trimmed().split(u'\n');
    std::ranges::transform(lines, lines.begin(), literalLine);
    return lines.join(u'\n').replace(lineBreak, "\\\n");
}

QString markdownPassage(const QString& words) {
    static const QRegularExpression beginsAText(R"(^(\s*)(@|##?\h))");
    QStringList lines = withInertBraces(words.trimmed(), "\\{", "\\}").split(u'\n');
    bool isInCode = false;
    for (QString& line : lines) {
        isInCode = isInCode != line.startsWith(u"```");
        if (!isInCode) {
            line.replace(beginsAText, R"(\1\\2)");
        }
    }
    return lines.join(u'\n') + (isInCode ? "\n```" : "");
}

} // namespace

QString TypedText::cleaned(QString typed) {
    static const QRegularExpression lineEnd(R"(\r\n?|[\x{2028}\x{2029}])");
    static const QRegularExpression unfit(R"([^\P{Cc}\n\t]|[\x{FFF9}-\x{FFFF}])");
    return typed.replace(lineEnd, "\n").remove(unfit);
}

TypedText TypedText::fromPassage(const QString& passage, bool isHeading) {
    static const QRegularExpression escape(R"(\\([\n!-/:-@\[-`{-~]))");
    const QString marked = withMarkedNumbers(passage);
    if (isHeading) {
        return {QString(marked).remove(wordJoiner), Style::Heading};
    }
    const TypedText literal{QString(marked).replace(backtickEntity, "\\`").replace(escape, "\\1")};
    return literal.toPassage() == passage ? literal : TypedText{marked, Style::Markdown};
}

QString TypedText::toPassage() const {
    QString passage;
    switch (style) {
    case Style::Literal:
        passage = literalPassage(words);
        break;
    case Style::Markdown:
        passage = markdownPassage(words);
        break;
    case Style::Heading:
        passage = withInertBraces(words.simplified(), QString(u'{') + wordJoiner, "}");
        break;
    }
    return passage.replace(numberStart, u'{').replace(numberEnd, u'}');
}

} // namespace ql
