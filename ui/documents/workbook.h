#pragma once

#include <QColor>
#include <QVariant>

namespace ql {

struct SheetCell {
    /// A text, a number, or empty.
    QVariant value = {};
    QColor fill = {};
    /// It is a share from 0 to 1.
    bool isShare = false;
};

struct Sheet {
    QString title;
    QStringList headings;
    QList<QList<SheetCell>> rows = {};
};

/// No text becomes a formula. The headings and the first column stay in view. Throws `WriteError`.
void writeWorkbook(const QString& path, const QList<Sheet>& sheets);

} // namespace ql
