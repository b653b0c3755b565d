#include "ui/workbench/sweep_job.h"

#include "ui/text/problem_text.h"

namespace ql {

SweepJob::SweepJob() {
    timer_.setInterval(30);
    connect(&timer_, &QTimer::timeout, this, &SweepJob::poll);
}

void SweepJob::start(const Scenario& scenario, const SweepPlan& plan) {
    if (isRunning()) {
        return;
    }
    try {
        sweep_ = std::make_unique<Sweep>(scenario, plan);
        pending_ = std::async(std::launch::async, &Sweep::run, sweep_.get());
        isCancelled_ = false;
        timer_.start();
        emit progressed(0, static_cast<int>(sweep_->runCount()));
    } catch (const InputError& error) {
        emit failed(problemText(error.problem()));
    }
}

void SweepJob::cancel() {
    if (sweep_) {
        isCancelled_ = true;
        sweep_->cancel();
    }
}

void SweepJob::poll() {
    emit progressed(static_cast<int>(sweep_->runsDone()), static_cast<int>(sweep_->runCount()));
    if (pending_.wait_for(Duration{}) != std::future_status::ready) {
        return;
    }
    timer_.stop();
    sweep_.reset();
    try {
        const std::vector<SweepRow> rows = pending_.get();
        emit finished(isCancelled_ ? std::vector<SweepRow>{} : rows);
    } catch (const InputError& error) {
        emit failed(problemText(error.problem()));
    }
}

} // namespace ql
