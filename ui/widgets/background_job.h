#pragma once

#include "core/engine/job.h"

#include <QFutureWatcher>

#include <future>

namespace ql {

/// Work on a thread of its own. It ends in one of three signals, unless the job is destroyed first.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    BackgroundJob();
    /// Cancels the work, and waits for it.
    ~BackgroundJob() override { cancel(); }

    /// It must not be running.
    void start(std::function<void(const JobReport&)> work);
    /// The work hears of it at its next report, and may still finish.
    void cancel() { watcher_.cancel(); }
    [[nodiscard]] bool isRunning() const { return thread_.valid(); }

signals:
    void progressed(int percent);
    void finished();
    void cancelled();
    void failed(const std::exception_ptr& failure);

private:
    void conclude();

    QFutureWatcher<void> watcher_;
    std::future<void> thread_;
};

} // namespace ql
