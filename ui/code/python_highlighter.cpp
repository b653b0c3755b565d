#include "ui/code/python_highlighter.h"

#include "ui/theme/theme.h"

#include <QRegularExpression>

#include <algorithm>

namespace ql {

OpenString PythonHighlighter::openAtStartOf(const QTextBlock& line) {
    return static_cast<OpenString>(std::max(line.previous().userState(), 0));
}

void PythonHighlighter::highlightBlock(const QString& text) {
    static const QRegularExpression token(
        R"(\b(\d[\d._]*)|\b(and|as|assert|async|await|break|class|continue|def|del|elif|else|except|False|finally|for|)"
        R"(from|global|if|import|in|is|lambda|None|nonlocal|not|or|pass|raise|return|True|try|while|with|yield)\b|)"
        R"(\b(\w++)(?=\())",
        QRegularExpression::UseUnicodePropertiesOption);
    // Qt's time to lay out a line grows with the square of its colours.
    constexpr int mostColoured = 500;

    const Theme& theme = Theme::current();
    const std::array colors{theme.bad.strong, theme.duplicate.strong, theme.accent.strong};
    for (const QRegularExpressionMatch& match : token.globalMatch(text.left(mostColoured))) {
        setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()),
                  colors[static_cast<std::size_t>(match.lastCapturedIndex() - 1)]);
    }
    OpenString open = openAtStartOf(currentBlock());
    for (const PythonProse& prose : proseIn(text, open)) {
        if (prose.start < mostColoured) {
            setFormat(prose.start, prose.length, prose.isComment ? theme.muted : theme.good.strong);
        }
    }
    setCurrentBlockState(static_cast<int>(open));
}

} // namespace ql
