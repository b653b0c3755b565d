#include "ui/runs/sweep_job.h"

#include "ui/text/run_text.h"

namespace ql {

SweepJob::SweepJob() {
    connect(&job_, &BackgroundJob::progressed, this, &SweepJob::progressed);
    connect(&job_, &BackgroundJob::finished, this,
            [this] { emit finished(isCancelled_ ? std::vector<SweepRow>{} : rows_); });
    connect(&job_, &BackgroundJob::cancelled, this, [this] { emit finished({}); });
    connect(&job_, &BackgroundJob::failed, this,
            [this](const std::exception_ptr& failure) { emit failed(failureText(failure)); });
}

void SweepJob::start(const Scenario& scenario, const SweepPlan& plan) {
    if (!isRunning()) {
        isCancelled_ = false;
        job_.start([this, scenario, plan](const JobReport& report) { rows_ = Sweep(scenario, plan).run(report); });
    }
}

} // namespace ql
