#include "ui/course/python_highlighter.h"

#include "ui/theme/theme.h"

#include <QRegularExpression>

namespace ql {

void PythonHighlighter::highlightBlock(const QString& text) {
    // One pattern, so that whatever starts first wins: a # in a string is no comment.
    static const QRegularExpression token(
        R"((#.*)|("(?:\\.|[^"\\])*+"?|'(?:\\.|[^'\\])*+'?)|\b(\d[\d._]*)|)"
        R"(\b(and|as|break|class|continue|def|del|elif|else|except|False|finally|for|from|if|import|in|is|lambda|None|)"
        R"(not|or|pass|raise|return|True|try|while|with|yield)\b|\b(\w+)(?=\())");
    const Theme& theme = Theme::current();
    const std::array colors{theme.muted, theme.good.strong, theme.bad.strong, theme.duplicate.strong,
                            theme.accent.strong};
    for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
        setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()),
                  colors[static_cast<std::size_t>(match.lastCapturedIndex() - 1)]);
    }
}

} // namespace ql
