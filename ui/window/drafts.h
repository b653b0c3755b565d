#pragma once

#include "core/model/scenario.h"

#include <QDir>
#include <QLockFile>
#include <QThreadPool>

#include <atomic>
#include <memory>

namespace ql {

/// Scenarios that were changed and not saved, as scenario files in a folder that all windows share.
/// Each change is written at once, on another thread, so nothing depends on how the window ends.
class Drafts : public QObject {
    Q_OBJECT

public:
    /// Of those that the user has left for another scenario. Older ones are deleted.
    static constexpr qsizetype mostLeft = 20;

    Drafts(const QString& folder, Scenario shown);
    ~Drafts() override;

    /// The scenario on show has been changed into this one.
    void noteChange(const Scenario& scenario);
    /// Another takes its place. Returns whether that leaves a draft behind.
    bool noteOpened(const Scenario& scenario);
    void noteSaved();

    /// Opens the latest draft that was on show when its window ended.
    void restore();
    /// All but the one on show, the latest first.
    [[nodiscard]] QFileInfoList others();
    void reopen(const QFileInfo& draft);
    /// Those that were left while they could not be written, and so are in memory only.
    [[nodiscard]] std::vector<Scenario> unwritten();
    void reopenUnwritten(std::size_t index);
    /// Writes what is unwritten, and waits. Returns why a change would be lost, or null.
    std::exception_ptr flush();

signals:
    void opened(const ql::Scenario& scenario);
    /// It is at `path` now. Without a failure, the last attempt to open it never came to an end.
    void setAside(const QString& path, const std::exception_ptr& failure);
    /// From the writing thread.
    void writeFailed(const std::exception_ptr& failure);

private:
    struct Draft {
        Draft(const QDir& folder, const QString& name);

        /// Without a suffix.
        QString path;
        /// It keeps other windows from taking the draft.
        QLockFile lock;
        std::atomic<Count> revision = 0;
    };

    [[nodiscard]] std::shared_ptr<Draft> take(const QFileInfo& file) const;
    void open(const QFileInfo& file, std::shared_ptr<Draft> draft);
    void show(const Scenario& scenario, std::shared_ptr<Draft> draft);
    void putAside(const QFileInfo& file, const std::exception_ptr& failure);
    void write();
    void discard();
    void leave();
    void awaitWriter();
    void endTrial();

    QDir folder_;
    Scenario shown_;
    /// As it was opened and as it was saved, which need no draft.
    std::vector<Scenario> unchanged_;
    /// Null while the scenario on show is unchanged.
    std::shared_ptr<Draft> draft_;
    /// A file that exists during the first moments of a restored draft, and so outlives a crash in them.
    QString trialMark_;
    // These belong to the writing thread while it has work.
    /// Of the last write.
    std::exception_ptr failure_;
    std::vector<std::pair<Scenario, std::exception_ptr>> unwritten_;
    /// It comes last, so that it finishes its work before the rest goes.
    QThreadPool writer_;
};

} // namespace ql
