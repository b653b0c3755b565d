#pragma once

#include <QString>

class QLabel;

/// A lesson's Markdown. HTML, pictures and links in it stay text, so that it cannot reach outside its folder.
namespace ql {

/// CommonMark, with no styles and one size of heading.
QString htmlOf(const QString& markdown);
/// Only for the program's own manual, since this keeps links and pictures.
QString htmlWithTablesOf(const QString& markdown);
QString plainTextOf(const QString& markdown);

/// What makes `htmlOf` look right in Qt, for text of this size.
QString htmlStyle(int pixels);

void setMarkdown(QLabel& label, const QString& markdown);

} // namespace ql
