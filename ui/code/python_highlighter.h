#pragma once

#include "ui/text/python_scan.h"

#include <QSyntaxHighlighter>

namespace ql {

class PythonHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

    /// The string in which a line of a highlighted document begins.
    static OpenString openAtStartOf(const QTextBlock& line);

protected:
    void highlightBlock(const QString& text) override;
};

} // namespace ql
