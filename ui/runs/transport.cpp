#include "ui/runs/transport.h"

#include "ui/text/text.h"

namespace ql {

Transport::Transport(CurrentRun& run, const Guidance& guidance, Launcher& launcher)
    : run_(run), guidance_(guidance), launcher_(launcher) {
    connect(&run, &CurrentRun::starting, this, [this](RunSource& source) { source.setSpeed(speed_); });
}

void Transport::togglePlay() {
    if (refusesAsLocked()) {
        return;
    }
    launcher_.provideRedis();
    if (run_.isRunning()) {
        pause();
        return;
    }
    if (run_.snapshot()->isOver && run_.can(Ability::Branch)) {
        seek({});
    } else if (run_.snapshot()->isOver || run_.refusalOf(Ability::Play) == Refusal::HasFailed) {
        restart();
    }
    run_.command(&RunSource::play);
}

void Transport::setSpeed(double speed) {
    speed_ = speed;
    if (run_.can(Ability::ChangeSpeed)) {
        run_.command([speed](RunSource& source) { return source.setSpeed(speed); });
    }
}

void Transport::setStepSize(StepSize size) {
    if (std::exchange(stepSize_, size) != size) {
        run_.refresh();
    }
}

void Transport::step() {
    move([this](RunSource& source) { return source.step(stepSize()); },
         run_.refusalOf(Ability::Act) == Refusal::ShowsItsPast);
}

void Transport::stepBack() {
    move([this](RunSource& source) { return source.stepBack(stepSize()); }, true);
}

void Transport::seek(Duration time) {
    move(
        [time](RunSource& source) {
            if (!source.refusalOf(Ability::Seek)) {
                source.pause();
            }
            return source.seek(time);
        },
        true);
}

void Transport::jump(EventKind kind, Direction direction) {
    move([=](RunSource& source) { return source.jump(kind, direction); }, true);
}

void Transport::act(const Command& command) {
    launcher_.provideRedis();
    if (run_.command([&command](RunSource& source) { return source.act(command); })) {
        emit run_.scriptChanged();
    }
}

bool Transport::refusesAsLocked() {
    if (guidance_.isLocked()) {
        emit run_.notice(Text::tr("Make your prediction first. Then the run will show whether it holds."));
    }
    return guidance_.isLocked();
}

void Transport::move(const std::function<Refused(RunSource&)>& give, bool isCut) {
    if (!refusesAsLocked()) {
        run_.command(give, isCut);
    }
}

} // namespace ql
