#include "ui/runs/current_run.h"

#include "core/engine/fixed_run.h"
#include "core/engine/timeline.h"
#include "ui/text/run_text.h"
#include "ui/text/text.h"

namespace ql {

CurrentRun::CurrentRun() {
    connect(&frames_, &QTimer::timeout, this, [this] { showFrame(false); });
}

void CurrentRun::start(const Scenario& scenario, const std::function<std::shared_ptr<RunSource>()>& make) {
    source_.reset();
    alarm_ = {};
    snapshot_ = std::make_shared<const Snapshot>(openedRun(scenario), Duration{});
    try {
        source_ = make();
        source_->setStop(stop_);
        emit starting(*source_);
    } catch (...) {
        fail(std::current_exception());
        emit starting(*source_);
    }
    refresh(true);
    emit loaded();
}

void CurrentRun::replace(std::shared_ptr<RunSource> source, bool isCut) {
    source_ = std::move(source);
    alarm_ = {};
    refresh(isCut);
}

bool CurrentRun::command(const std::function<Refused(RunSource&)>& give, bool isCut) {
    Refused refusal = Refusal::HasFailed;
    try {
        refusal = give(*source_);
    } catch (...) {
        fail(std::current_exception());
    }
    refresh(isCut && !refusal);
    if (refusal) {
        emit notice(refusalText(*refusal));
    }
    return !refusal;
}

void CurrentRun::pause() {
    command([](RunSource& source) {
        source.pause();
        return Refused();
    });
}

void CurrentRun::setStop(const Stop& stop) {
    stop_ = stop;
    source_->setStop(stop);
}

void CurrentRun::refresh(bool isCut) {
    frames_.makeDetailsDue();
    showFrame(isCut);
}

void CurrentRun::showFrame(bool isCut) {
    const bool wasComputing = status_.computedUpTo.has_value();
    try {
        sample();
    } catch (...) {
        fail(std::current_exception());
        sample();
    }
    const Refused refusal = source_->takeLateRefusal();
    frames_.setRunning(wantsFrame_);
    const bool areDetailsDue = frames_.takeDetailsDue();
    emit refreshed(isCut || (wasComputing && !status_.computedUpTo));
    if (areDetailsDue) {
        emit detailsRefreshed();
    }
    if (refusal) {
        emit notice(refusalText(*refusal));
    }
}

void CurrentRun::sample() {
    // Asked before the snapshot too, so that the last frame shows the end of a step.
    const bool wasBusy = source_->status().isBusy;
    snapshot_ = std::make_shared<const Snapshot>(source_->snapshot());
    summary_ = std::make_shared<const RunSummary>(source_->summary());
    status_ = source_->status();
    wantsFrame_ = wasBusy || status_.isBusy || isRunning();
    emit sampled();
}

void CurrentRun::fail(const std::exception_ptr& failure) {
    source_.reset(); // First, since it may have used up the memory.
    source_ = std::make_shared<FixedRun>(*snapshot_, Refusal::HasFailed);
    alarm_ = [failure] {
        return Text::tr("The run has stopped. %1 Press Play to start it again.").arg(failureText(failure));
    };
}

} // namespace ql
