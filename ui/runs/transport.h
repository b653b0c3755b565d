#pragma once

#include "ui/runs/launcher.h"

namespace ql {

/// The user's commands to the run. One that a lesson's lock or the run refuses gets a notice.
class Transport : public QObject {
    Q_OBJECT

public:
    static constexpr std::array speeds{0.25, 0.5, 1.0, 2.0, 3.0, 4.0, 8.0, 15.0, 30.0, 60.0, 250.0, 1000.0};

    Transport(CurrentRun& run, const Guidance& guidance, Launcher& launcher);

    void togglePlay();
    void pause() { run_.pause(); }
    void restart() { launcher_.restart(); }
    /// It holds for later runs too.
    void setSpeed(double speed);
    void setStepSize(StepSize size);
    void step();
    void stepBack();
    void seek(Duration time);
    void jump(EventKind kind, Direction direction);
    void act(const Command& command);

    [[nodiscard]] double speed() const { return speed_; }
    [[nodiscard]] StepSize stepSize() const {
        return run_.can(Ability::StepByTransition) ? stepSize_ : StepSize::Instant;
    }
    [[nodiscard]] bool canAct() const { return !guidance_.isLocked() && run_.can(Ability::Act); }

private:
    /// Says why, if it is.
    bool refusesAsLocked();
    void move(const std::function<Refused(RunSource&)>& give, bool isCut);

    CurrentRun& run_;
    const Guidance& guidance_;
    Launcher& launcher_;
    double speed_ = 3;
    StepSize stepSize_ = StepSize::Instant;
};

} // namespace ql
