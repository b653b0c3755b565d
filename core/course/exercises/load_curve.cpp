#include "core/course/exercise_keys.h"

namespace ql {

namespace {

/// The mean wait over a range of order rates.
class LoadCurve final : public Exercise {
public:
    explicit LoadCurve(const ExerciseKeys& keys) {
        keys.allow({"from", "to", "step", "seeds"});
        // The sweep itself rounds them, and says so.
        const Domain rates{ValueKind::Number, domains::workerRate.min, domains::workerRate.max};
        plan_ = {findSetting(orderRateKey), keys.number("from", rates), keys.number("to", rates),
                 keys.number("step", rates), std::llround(keys.number("seeds", {ValueKind::Whole, 1, 100}))};
    }

    [[nodiscard]] Question ask(const Attempt& /*attempt*/) const override { return SweepExperiment{{}, plan_}; }
    [[nodiscard]] QStringList texts(const Attempt& /*attempt*/) const override { return {"solved"}; }

    [[nodiscard]] std::optional<Problem> check(const Step& step, const JobReport& /*report*/) const override {
        try {
            const Sweep sweep(step.scenario, plan_);
            return std::nullopt;
        } catch (const InputError& error) {
            return error.problem();
        }
    }

    [[nodiscard]] Notices notices(const Step& step) const override {
        return check(step, ignoreProgress) ? Notices{} : sweepNotices(step.scenario, plan_);
    }

private:
    SweepPlan plan_;
};

} // namespace

ExercisePointer readLoadCurve(const ExerciseKeys& keys) {
    return std::make_shared<LoadCurve>(keys);
}

} // namespace ql
