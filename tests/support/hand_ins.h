#pragma once

#include "core/course/progress.h"

namespace ql::test {

/// For lesson 2's first table, whose backlogs are 25, 50, 45 and 30. Every minute gets its right 15 done.
Answers backlogAnswers(const QStringList& backlogs = {"25", "50", "45", "30"});

/// With these records of lesson 2, by step.
QByteArray handInOf(const QString& name, const QMap<QString, StepRecord>& records, const QString& language = {});

/// Python writes it, so that the reader is not tested against its own library. The contents are by name.
void writeZip(const QString& path, const QMap<QString, QByteArray>& files);

/// What a script prints.
QString runPython(const QString& script, const QStringList& arguments, const QByteArray& input = {});

} // namespace ql::test
