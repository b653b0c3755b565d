#pragma once

#include "core/lab/check.h"
#include "core/lab/rush.h"

/// The sentences of the code lab, all plain text.
namespace ql {

QString threadText(const lab::Trace& trace, int thread);
/// What went wrong, and then the classic mistake behind it, if there is one.
QString findingText(const lab::Finding& finding, const lab::Trace& trace, const QString& code);
/// What a check that found nothing has tried.
QString passText(const lab::CheckResult& result);
QString rushText(const lab::RushResult& result, const QString& code);

/// What happens in one step of a replay.
QString stepText(const lab::Trace& replay, int step);
QString threadStateText(const lab::ThreadState& state);
/// One line for each lock, condition, semaphore, event, field and list.
QStringList programStateText(const lab::Trace& replay, const lab::ProgramState& state);
/// What the program has printed before that step, or millisecond of a rush.
QString outputText(const QList<lab::Note>& notes, int before);

} // namespace ql
