#pragma once

#include <QSyntaxHighlighter>

namespace ql {

class PythonHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& text) override;
};

} // namespace ql
