#pragma once

#include "core/engine/sweep.h"
#include "ui/widgets/background_job.h"

namespace ql {

/// A sweep in the background.
class SweepJob : public QObject {
    Q_OBJECT

public:
    SweepJob();

    /// Does nothing while one is running.
    void start(const Scenario& scenario, const SweepPlan& plan);
    void cancel() {
        isCancelled_ = true;
        job_.cancel();
    }
    [[nodiscard]] bool isRunning() const { return job_.isRunning(); }

signals:
    void progressed(int percent);
    /// With no rows if it was cancelled.
    void finished(const std::vector<ql::SweepRow>& rows);
    void failed(const QString& reason);

private:
    bool isCancelled_ = false;
    std::vector<SweepRow> rows_;
    BackgroundJob job_;
};

} // namespace ql
