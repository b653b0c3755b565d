#pragma once

#include "core/course/progress.h"
#include "core/files/text_file.h"

namespace ql {

/// One student's progress on disk. Each change is made to the file's latest contents, under a
/// lock, and replaces the file at once. So neither a crash nor a second window loses anything.
class Profile {
public:
    using Change = std::function<void(Progress&)>;

    /// Any text is a name, the empty one included. Case does not tell names apart.
    Profile(QString folder, const QString& name);

    /// The names that have progress in a folder, sorted.
    static QStringList namesIn(const QString& folder);

    [[nodiscard]] const Progress& progress() const { return progress_; }
    /// It takes effect even if it cannot be saved, and is then saved with the next one that can.
    void change(Change change);
    /// Takes up what another window has saved.
    void reload();

    /// A file that is damaged or of a newer format. It stays untouched, and one beside it is used.
    [[nodiscard]] const std::optional<Problem>& unreadable() const { return unreadable_; }
    /// Why the latest change is not on the disk.
    [[nodiscard]] const std::optional<WriteError>& saveError() const { return saveError_; }
    [[nodiscard]] const QString& path() const { return path_; }

private:
    void save();

    QString folder_;
    QString stem_;
    QString path_;
    Progress progress_;
    std::vector<Change> unsaved_;
    std::optional<Problem> unreadable_;
    std::optional<WriteError> saveError_;
};

} // namespace ql
