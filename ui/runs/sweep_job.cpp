#include "ui/runs/sweep_job.h"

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
        isCancelled_ = false;
        percent_ = 0;
        pending_ = std::async(std::launch::async, &Sweep::run, Sweep(scenario, plan), [this](Count done, Count total) {
            percent_ = static_cast<int>(done * 100 / total);
            if (isCancelled_) {
                throw Cancelled();
            }
        });
        timer_.start();
        emit progressed(0, 100);
    } catch (const InputError& error) {
        emit failed(problemText(error.problem()));
    }
}

void SweepJob::poll() {
    emit progressed(percent_, 100);
    if (pending_.wait_for(Duration{}) != std::future_status::ready) {
        return;
    }
    timer_.stop();
    try {
        const std::vector<SweepRow> rows = pending_.get();
        emit finished(isCancelled_ ? std::vector<SweepRow>{} : rows);
    } catch (const Cancelled&) {
        emit finished({});
    } catch (const InputError& error) {
        emit failed(problemText(error.problem()));
    }
}

} // namespace ql
