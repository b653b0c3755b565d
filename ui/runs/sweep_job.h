#pragma once

#include "core/engine/sweep.h"

#include <QObject>
#include <QTimer>

#include <atomic>
#include <future>

namespace ql {

/// A sweep in the background.
class SweepJob : public QObject {
    Q_OBJECT

public:
    SweepJob();
    ~SweepJob() override { cancel(); }

    /// Does nothing while one is running.
    void start(const Scenario& scenario, const SweepPlan& plan);
    void cancel() { isCancelled_ = true; }
    [[nodiscard]] bool isRunning() const { return pending_.valid(); }

signals:
    void progressed(int done, int total);
    /// With no rows if it was cancelled.
    void finished(const std::vector<ql::SweepRow>& rows);
    void failed(const QString& reason);

private:
    void poll();

    QTimer timer_;
    std::atomic<bool> isCancelled_ = false;
    std::atomic<int> percent_ = 0;
    std::future<std::vector<SweepRow>> pending_;
};

} // namespace ql
