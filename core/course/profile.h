#pragma once

#include "core/course/progress.h"
#include "core/files/output_file.h"

#include <QDeadlineTimer>
#include <QThread>
#include <QTimer>

namespace ql {

/// Work in a lesson makes that step the student's last place. A review leaves the place where it is.
enum class StudyMode : std::uint8_t { Lesson, Review };

/// One student's progress, and its file. Another thread saves it: under a lock, merged with whatever other windows
/// have saved, and again and again until that works. So neither a slow folder nor a full one holds up or loses a
/// change.
class Profile : public QObject {
    Q_OBJECT

public:
    /// Any text is a name, the empty one included. Case does not tell names apart.
    Profile(const QString& folder, const QString& name);
    /// One that has no file, and is forgotten with the object.
    explicit Profile(const Progress& start) : stored_{start}, progress_(start), sent_(start) {}
    /// It waits a moment for what is not saved yet.
    ~Profile() override;

    /// The names that have progress in a folder, sorted.
    static QStringList namesIn(const QString& folder);

    [[nodiscard]] const Progress& progress() const { return progress_; }
    void change(const std::function<void(Progress&)>& change);
    void changeRecord(const Place& place, const std::function<void(StepRecord&)>& change,
                      StudyMode mode = StudyMode::Lesson);
    /// Begins to take up what another window has saved.
    void reload();

    [[nodiscard]] bool isSaved() const { return stem_.isEmpty() || progress_ == stored_.progress; }
    /// Tries to save now. Returns `isSaved`, at the deadline at the latest.
    bool flush(QDeadlineTimer deadline = QDeadlineTimer(std::chrono::seconds{2}));

    /// A file that is damaged or of a newer format. It stays untouched, and one beside it is used.
    [[nodiscard]] const std::optional<Problem>& damage() const { return stored_.damage; }
    /// A file that the system does not give out just now. Nothing is saved until it does.
    [[nodiscard]] const std::optional<Problem>& readError() const { return stored_.readError; }
    [[nodiscard]] const std::optional<WriteError>& saveError() const { return stored_.saveError; }
    [[nodiscard]] const QString& path() const { return stored_.path; }

signals:
    void changed();
    /// The file has been read or written, or has failed to be.
    void synchronized(bool hasBroughtNews);

private:
    /// What is on the disk.
    struct Stored {
        Progress progress;
        QString path = {};
        /// Further files of the same name, which are part of `progress`.
        QStringList copies = {};
        std::optional<Problem> damage = std::nullopt;
        std::optional<Problem> readError = std::nullopt;
        std::optional<WriteError> saveError = std::nullopt;
    };

    static Stored load(const QString& stem, const Progress& known);
    static Stored save(const QString& stem, const Progress& known, const Progress& changed);
    void synchronize();
    void finishSynchronizing();

    /// The file's path without its ending.
    QString stem_;
    Stored stored_;
    Progress progress_;

    std::unique_ptr<QThread> saver_;
    /// What the saver was given, and what it gives back.
    Progress sent_;
    std::shared_ptr<Stored> outcome_;
    QTimer retry_;
};

} // namespace ql
