#pragma once

#include "core/files/strings.h"
#include "core/lab/check.h"

namespace ql::test {

/// One of tests/core/verdicts/programs, with the verdict that its heading gives it.
struct SampleProgram {
    QString task;
    QString name;
    /// Any of these is right. It is empty for a right program.
    QStringList faults;
    QString mistake;
    QString code;
};

const QMap<QString, lab::Task>& courseTasks();
QList<SampleProgram> samplePrograms();
/// "pass", the fault, or "" for no verdict.
QString verdictOf(const lab::CheckResult& result);

} // namespace ql::test
