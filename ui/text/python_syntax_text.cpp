#include "ui/text/python_syntax_text.h"

#include "ui/text/python_scan.h"
#include "ui/text/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <optional>

namespace ql {

namespace {

/// What a person who typed this character meant, if that is known.
QString asciiFor(const QString& character) {
    for (const auto& [lookalikes, meant] :
         std::initializer_list<std::pair<QStringView, const char*>>{{u"“”„‟«»「」『』″", "\""},
                                                                    {u"‘’‚‛‹›´′", "'"},
                                                                    {u"。", "."},
                                                                    {u"、", ","},
                                                                    {u"【〔", "["},
                                                                    {u"】〕", "]"},
                                                                    {u"《〈", "<"},
                                                                    {u"》〉", ">"},
                                                                    {u"‐‑–—−", "-"},
                                                                    {u"×", "*"},
                                                                    {u"÷", "/"},
                                                                    {u"≤", "<="},
                                                                    {u"≥", ">="},
                                                                    {u"≠", "!="}}) {
        if (lookalikes.contains(character)) {
            return meant;
        }
    }
    const QString plain = character.normalized(QString::NormalizationForm_KC);
    return std::ranges::all_of(plain, [](QChar letter) { return letter.unicode() < 0x80; }) ? plain : QString();
}

QString strayCharacterText(char32_t stray) {
    const QString character = QString::fromUcs4(&stray, 1);
    if (stray == 0xA0 || stray == 0x202F) {
        return Text::tr("There is a no-break space here, which text copied from a document or web page often has. Type "
                        "the spaces of this line again.");
    }
    if (stray == 0x3000) {
        return Text::tr(
            "There is a full-width space here. Switch your input method to English and type an ordinary space.");
    }
    if (QChar::isSpace(stray) || !QChar::isPrint(stray)) {
        return Text::tr("There is an invisible character here (%1). Delete the line and type it again.")
            .arg("U+" + QString::number(static_cast<uint>(stray), 16).toUpper().rightJustified(4, u'0'));
    }
    const QString meant = asciiFor(character);
    if (meant.isEmpty()) {
        return Text::tr("The character %1 may only stand in a string or a comment.").arg(character);
    }
    if (meant == u'"' || meant == u'\'') {
        return Text::tr("%1 is a typographic quote, which Python cannot read. Type the straight quote %2 at both ends "
                        "of the text.")
            .arg(character, meant);
    }
    return (stray > 0x3000 ? Text::tr("%1 is a full-width character, which Python cannot read. Switch your input "
                                      "method to English and type %2 instead.")
                           : Text::tr("Python cannot read the character %1. Type %2 instead."))
        .arg(character, meant);
}

/// Python 3.12 blames the number before such a character, so its message is not enough.
std::optional<char32_t> strayCharacter(const QString& message, const QString& line) {
    static const QRegularExpression named(R"(U\+([0-9A-F]{4,6}))");
    static const QRegularExpression stray(R"([^\t\f\r -~\p{L}\p{M}])");
    if (const auto match = named.match(message); match.hasMatch()) {
        return match.captured(1).toUInt(nullptr, 16);
    }
    const auto match = stray.match(line);
    return match.hasMatch() ? std::optional<char32_t>(match.captured().toUcs4().front()) : std::nullopt;
}

QString openStringText(const QString& line) {
    static const QRegularExpression typographicEnd(R"((?:"[^"]*([“”])[^"“”]*|'[^']*([‘’])[^'‘’]*)$)");
    OpenString open = OpenString::None;
    const QList<PythonProse> prose = proseIn(line, open);
    const auto match =
        typographicEnd.match(line, prose.isEmpty() ? line.size() : prose.last().start, QRegularExpression::NormalMatch,
                             QRegularExpression::AnchorAtOffsetMatchOption);
    return match.hasMatch() ? strayCharacterText(match.captured(match.lastCapturedIndex()).front().unicode())
                            : Text::tr("A string is not closed. End it with the same quotes that it begins with.");
}

QString indentationText(const PythonError& error) {
    if (error.type == u"TabError") {
        return Text::tr(
            "The indentation mixes tabs and spaces. Delete it and indent again, with four spaces for each level.");
    }
    if (error.message.startsWith(u"expected an indented block")) {
        return Text::tr("After a line that ends with a colon, an indented line must follow. Indent it by four more "
                        "spaces, or write pass if there is nothing to do yet.");
    }
    if (error.message == u"unexpected indent") {
        return Text::tr("This line is indented too far. Line it up with the line before it.");
    }
    if (error.message == u"unexpected unindent" || error.message.startsWith(u"expected 'except'")) {
        return Text::tr("A try block needs an except or a finally after it, indented as far as the try.");
    }
    return error.message.startsWith(u"unindent")
               ? Text::tr(
                     "This line's indentation matches no block above it. Line it up with the lines that it belongs to.")
               : QString();
}

/// Python 3.9 blames a later line for a bracket that is never closed.
QString bracketText(PythonError& error, const QStringList& lines) {
    static const QRegularExpression unmatched("^(?:unmatched|closing parenthesis) '(.)'");
    if (const auto match = unmatched.match(error.message); match.hasMatch()) {
        return Text::tr("The bracket %1 has no opening bracket of its kind. Check the pairs of brackets.")
            .arg(match.captured(1));
    }
    const QString opening = "([{";
    const QString closing = ")]}";
    QList<std::pair<QChar, int>> open;
    for (int index = 0; index < lines.size(); ++index) {
        for (const QChar letter : lines[index]) {
            if (opening.contains(letter)) {
                open.append({letter, index + 1});
            } else if (closing.contains(letter) && !open.isEmpty()) {
                open.removeLast();
            }
        }
    }
    open.removeIf([&error](const auto& bracket) { return bracket.second > error.line; });
    if (open.isEmpty()) {
        return {};
    }
    const auto [bracket, line] = open.last();
    error.line = line;
    return Text::tr("The bracket %1 is never closed. Add the missing %2.")
        .arg(bracket, closing[opening.indexOf(bracket)]);
}

/// For the first line of a block.
QString headerText(QString line) {
    static const QRegularExpression header(R"(^\s*(if|elif|else|while|for|def|class|with|try|except|finally)\b)");
    static const QRegularExpression conditionalElse(R"(^\s*else\s+[^:\s])");
    static const QRegularExpression arguments(R"((?<=\w)\([^()]*+\)|\[[^\[\]]*+\])");
    static const QRegularExpression assignment(R"(^\s*(?:if|elif|while)\b[^:]*?(?<![=!<>])=(?![=<>]))");
    const QString keyword = header.match(line).captured(1);
    if (line.contains(conditionalElse)) {
        return Text::tr("In Python, an else with a condition is written elif.");
    }
    const bool goesOn = line.count(u'(') > line.count(u')') || line.endsWith(u'\\');
    line.remove(arguments);
    if (line.contains(assignment)) {
        return Text::tr("A single = stores a value. To compare two values, write ==.");
    }
    return keyword.isEmpty() || goesOn || line.contains(u':')
               ? QString()
               : Text::tr("A colon is missing. A line that begins with %1 must end with one.").arg(keyword);
}

} // namespace

QString pythonSyntaxText(PythonError& error, const QString& code) {
    QStringList lines = code.split(u'\n');
    OpenString open = OpenString::None;
    int startOfString = 0;
    for (int index = 0; index < lines.size(); ++index) {
        startOfString = open == OpenString::None ? index + 1 : startOfString;
        lines[index] = withoutProse(lines[index], open);
    }
    const QString line = lines.value(error.line - 1);
    if (const auto stray = strayCharacter(error.message, line)) {
        return strayCharacterText(*stray);
    }
    if (error.message.contains(u"unterminated") || error.message.contains(u"while scanning")) {
        error.line = error.message.contains(u"triple") ? startOfString : error.line;
        return openStringText(code.section(u'\n', error.line - 1, error.line - 1));
    }
    if (error.message.startsWith(u"Missing parentheses in call to 'print'")) {
        return Text::tr("print needs brackets around what it prints: print(…).");
    }
    QString text = indentationText(error);
    text = text.isEmpty() ? bracketText(error, lines) : text;
    text = text.isEmpty() ? headerText(line) : text;
    return text.isEmpty() ? Text::tr("Python cannot read this line. Look for a slip in it, or at the end of the line "
                                     "before. Python says: %1")
                                .arg(error.message)
                          : text;
}

} // namespace ql
