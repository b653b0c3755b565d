#pragma once

#include "core/course/order_question.h"
#include "ui/text/step_texts.h"

namespace ql {

/// One line of the question, in Markdown. Code keeps its indentation.
QString orderLineText(const OrderQuestion& question, const QString& line, const StepTexts& texts);
/// An HTML table of these lines, each beside its letter. The first `marked` rows get the colour.
QString letteredLinesHtml(const OrderQuestion& question, const QStringList& order, const StepTexts& texts,
                          qsizetype marked = 0, const QString& colour = {});
QString lettersOf(const OrderQuestion& question, const QStringList& order, QStringView separator);
/// The first right order, in Markdown.
QString orderSolution(const OrderQuestion& question, const StepTexts& texts);

} // namespace ql
