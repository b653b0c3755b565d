#pragma once

#include <QStringList>
#include <QTemporaryDir>

namespace ql {

/// Files that appear in a folder together, once all are complete, or not at all. Throws `WriteError`.
class FileBatch {
public:
    explicit FileBatch(const QString& folder);

    /// From any thread.
    void add(const QString& name, const QByteArray& contents) const;
    /// Replaces files of the same names, so ask `namesTakenIn` first.
    void commit();

private:
    QString folder_;
    QTemporaryDir staging_;
};

QStringList namesTakenIn(const QString& folder, QStringList names);

/// Part of a file's name on any system, as close to the text as that allows.
QString safeInFileName(const QString& text);

} // namespace ql
