#pragma once

#include <QStringList>

namespace ql {

/// A line of a lesson's Markdown that begins a text. A heading has the key `title`, and begins the step's `text` too.
struct PassageStart {
    QString step;
    QString key;
    /// What follows on that line.
    QString words;
    /// From 0.
    qsizetype index = 0;
    bool isHeading = false;
};

/// Throws `InputError`.
QList<PassageStart> findPassages(const QStringList& lines);

} // namespace ql
