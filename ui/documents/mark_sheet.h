#pragma once

#include "core/teaching/class_marks.h"

#include <QVariant>

namespace ql {

/// One table of a class's marks, in the current language. A cell is a text, a whole number, a
/// share from 0 to 1, or empty.
struct MarkTable {
    QString title;
    QStringList headings;
    QList<QVariantList> rows = {};
};

/// Students by exercises; the slips; and the files to look at.
QList<MarkTable> markTables(const ClassMarks& marks);

/// A workbook with a sheet for each. No text becomes a formula. Throws `WriteError`.
void writeWorkbook(const QString& path, const QList<MarkTable>& tables);

} // namespace ql
