#include "ui/runs/code_lab.h"

#include "core/engine/fixed_run.h"
#include "ui/runs/current_run.h"
#include "ui/runs/guidance.h"
#include "ui/runs/launcher.h"
#include "ui/runs/transport.h"
#include "ui/text/lab_text.h"
#include "ui/text/run_text.h"
#include "ui/text/text.h"

namespace ql {

CodeLab::CodeLab(CurrentRun& run, Guidance& guidance, Launcher& launcher, Transport& transport)
    : run_(run), guidance_(guidance), launcher_(launcher), transport_(transport) {
    connect(&job_, &BackgroundJob::progressed, this, &CodeLab::progressed);
    connect(&job_, &BackgroundJob::finished, this, [this] { conclude(true); });
    connect(&job_, &BackgroundJob::cancelled, this, [this] { conclude(false); });
    connect(&job_, &BackgroundJob::failed, this, [this](const std::exception_ptr& failure) {
        failure_ = whenDone_ && !nextWork_ ? failure : nullptr;
        conclude(false);
    });
    connect(&guidance, &Guidance::stagingChanged, this, [this] {
        forget({});
        stop();
    });
}

void CodeLab::open(const lab::Task& task, const Scenario& rush, double speed) {
    task_ = task;
    scenario_ = rush;
    speed_ = speed;
    guidance_.setNarration([this] { return narration(); });
    forget({});
    stop();
    showOpening();
}

void CodeLab::check(const QString& code) {
    forget(code);
    const auto result = std::make_shared<lab::CheckResult>();
    begin(
        Activity::Checking,
        [result, task = task_, code](const JobReport& report) { *result = lab::checkProgram(task, code, report); },
        [this, result] {
            checked_ = *result;
            if (result->outcome() == lab::CheckResult::Outcome::Pass) {
                emit passed(code_);
                serve();
            } else {
                showCheckedSchedule();
            }
        });
    showOpening();
}

void CodeLab::run(const QString& code) {
    forget(code);
    serve();
}

void CodeLab::choose(int what) {
    if (replay_ && position() < replay_->trace.steps.size()) {
        transport_.pause();
        replayWith(lab::branched(replay_->schedule, {position(), what}), position() + 1);
    }
}

void CodeLab::showCheckedSchedule() {
    if (!checked_) {
        return;
    }
    if (checked_->outcome() == lab::CheckResult::Outcome::Pass) {
        replayWith({}, 0);
        return;
    }
    stop();
    isOwnSchedule_ = false;
    showReplay(checked_->failure, 0);
    if (replay_) {
        run_.command(&RunSource::play);
    }
}

void CodeLab::stop() {
    whenDone_ = {};
    nextWork_ = {};
    job_.cancel();
    activity_ = Activity::Idle;
    emit changed();
}

int CodeLab::position() const {
    return replay_ ? static_cast<int>(std::min<Count>(run_.snapshot()->steps, replay_->trace.steps.size())) : 0;
}

std::optional<lab::Finding> CodeLab::findingOnShow() const {
    if (replay_) {
        return position() == replay_->trace.steps.size() ? replay_->finding : std::nullopt;
    }
    if (served_) {
        return served_->finding;
    }
    return checked_ && !rush_ ? checked_->failure.finding : std::nullopt;
}

QString CodeLab::verdict() const {
    QStringList parts;
    if (checked_) {
        const auto& [schedule, trace, finding] = checked_->failure;
        parts << (finding ? findingText(*finding, trace, code_) : passText(*checked_));
    }
    if (served_) {
        parts << rushText(*served_, code_);
        if (!checked_ && !served_->isFlawless()) {
            parts << Text::tr("Check can show you why.");
        }
    }
    if (failure_) {
        parts << failureText(failure_);
    }
    parts.removeDuplicates();
    return parts.join(u'\n');
}

bool CodeLab::isVerdictGood() const {
    return !failure_ && (!checked_ || !checked_->failure.finding) && (!served_ || served_->isFlawless());
}

QString CodeLab::output() const {
    if (replay_) {
        return outputText(replay_->trace.notes, position());
    }
    if (rush_) {
        const auto real = std::chrono::ceil<std::chrono::milliseconds>(scaled(run_.snapshot()->time, 1 / speed_));
        return outputText(rush_->output(), run_.snapshot()->isOver ? INT_MAX : static_cast<int>(real.count()) + 1);
    }
    return checked_ ? outputText(checked_->failure.trace.notes, INT_MAX) : QString();
}

void CodeLab::begin(Activity activity, Work work, std::function<void()> done) {
    activity_ = activity;
    whenDone_ = std::move(done);
    if (job_.isRunning()) {
        job_.cancel();
        nextWork_ = std::move(work);
    } else {
        job_.start(std::move(work));
    }
    emit changed();
}

void CodeLab::conclude(bool isDone) {
    if (nextWork_) {
        job_.start(std::exchange(nextWork_, {}));
        return;
    }
    activity_ = Activity::Idle;
    if (const auto done = std::exchange(whenDone_, {}); done && isDone) {
        done();
    }
    emit changed();
}

void CodeLab::forget(const QString& code) {
    code_ = code;
    checked_.reset();
    replay_.reset();
    isOwnSchedule_ = false;
    rush_.reset();
    served_.reset();
    failure_ = nullptr;
}

void CodeLab::serve() {
    rush_ = std::make_shared<lab::Rush>(scenario_, speed_);
    const auto result = std::make_shared<lab::RushResult>();
    begin(
        Activity::Running,
        [result, rush = rush_, task = task_, code = code_](const JobReport& report) {
            *result = rush->play(task, code, report);
        },
        [this, result] { served_ = *result; });
    transport_.setSpeed(speed_);
    launcher_.showOwnRun([rush = rush_] { return std::make_shared<lab::RecordingPlayer>(rush); });
    run_.command(&RunSource::play);
    emit rushShown();
}

void CodeLab::replayWith(const lab::Schedule& schedule, int position) {
    const auto replay = std::make_shared<lab::Replay>();
    begin(
        Activity::Scheduling,
        [replay, schedule, task = task_, code = code_](const JobReport& report) {
            *replay = lab::replayOf(task, code, schedule, report);
        },
        [this, replay, position] {
            isOwnSchedule_ = true;
            showReplay(*replay, position);
        });
}

void CodeLab::showReplay(lab::Replay replay, int position) {
    rush_.reset();
    if (replay.trace.steps.empty()) {
        replay_.reset();
        showOpening();
        return;
    }
    constexpr qsizetype fewSteps = 20;
    transport_.setSpeed(replay.trace.steps.size() > fewSteps ? 2 : 1);
    const std::shared_ptr<lab::Recording> recording = lab::recordingOf(replay.trace);
    replay_ = std::move(replay);
    // Only the first starts there, so that Restart goes back to the beginning.
    launcher_.showOwnRun([recording, start = std::make_shared<int>(position)] {
        return std::make_shared<lab::RecordingPlayer>(recording, lab::stepLength * std::exchange(*start, 0));
    });
    emit scheduleShown();
}

void CodeLab::showOpening() {
    const Snapshot opening = lab::Rush(scenario_, speed_).at({});
    launcher_.showOwnRun([opening] { return std::make_shared<FixedRun>(opening, Refusal::AwaitsAProgram); });
}

QString CodeLab::narration() const {
    if (activity_ == Activity::Checking) {
        return Text::tr("Check is trying one schedule after another.");
    }
    if (rush_) {
        if (run_.snapshot()->isOver && activity_ != Activity::Running) {
            return served_ ? rushText(*served_, code_).simplified() : Text::tr("You stopped the program.");
        }
        return rush_->isOnStandIn()
                   ? Text::tr("Your code is driving the taxis, on real threads and a stand-in for Redis.")
                   : Text::tr("Your code is driving the taxis, on real threads.");
    }
    if (!replay_) {
        return refusalText(Refusal::AwaitsAProgram);
    }
    if (position() == 0) {
        return isOwnSchedule_ ? Text::tr("You are the scheduler. Under “Threads”, choose who takes the next step.")
                              : Text::tr("This schedule breaks your program. Watch it, step by step.");
    }
    QString step = stepText(replay_->trace, position() - 1);
    if (position() < replay_->trace.steps.size() || !isOwnSchedule_) {
        return step;
    }
    return step + u'\n' +
           (replay_->finding ? findingText(*replay_->finding, replay_->trace, code_).section(u'\n', 0, 0)
                             : Text::tr("This schedule ends without a fault."));
}

} // namespace ql
