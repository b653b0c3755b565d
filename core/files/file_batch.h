#pragma once

#include <QStringList>
#include <QTemporaryDir>

#include <map>
#include <mutex>
#include <vector>

namespace ql {

/// Files that appear in a folder together, once all are complete, or not at all. Throws `WriteError`.
class FileBatch {
public:
    explicit FileBatch(const QString& folder);
    FileBatch(const FileBatch&) = delete;
    FileBatch& operator=(const FileBatch&) = delete;
    ~FileBatch();

    /// From any thread.
    void add(const QString& name, const QByteArray& contents);
    /// Replaces files of the same names, so ask `namesTakenIn` first.
    void commit();

private:
    struct Entry {
        QString staged;
        QString target;
    };

    QString stage(const QString& target);

    QString folder_;
    /// The folders that were made for it, innermost first.
    QStringList made_;
    std::mutex mutex_;
    /// By the folder that the files go into, which behind a link may be on another disk.
    std::map<QString, QTemporaryDir> staging_;
    std::vector<Entry> entries_;
};

QStringList namesTakenIn(const QString& folder, QStringList names);

/// Part of a file's name on any system, as close to the text as that allows.
QString safeInFileName(const QString& text);

} // namespace ql
