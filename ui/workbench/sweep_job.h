#pragma once

#include "core/engine/sweep.h"

#include <QObject>
#include <QTimer>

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
    void cancel();
    [[nodiscard]] bool isRunning() const { return sweep_ != nullptr; }

signals:
    void progressed(int done, int total);
    /// With no rows if it was cancelled.
    void finished(const std::vector<ql::SweepRow>& rows);
    void failed(const QString& reason);

private:
    void poll();

    QTimer timer_;
    bool isCancelled_ = false;
    std::unique_ptr<Sweep> sweep_;
    std::future<std::vector<SweepRow>> pending_;
};

} // namespace ql
