#pragma once

#include "core/teaching/sheet.h"
#include "ui/documents/print.h"

namespace ql {

QString answerKeyTitle(const Paper& paper);
/// In the current language: a row for each sheet, and then what holds for all of them.
print::Blocks answerKey(const Paper& paper, const QList<DealtSheet>& sheets);

} // namespace ql
