#include "core/course/exercise_keys.h"
#include "core/course/lesson_runs.h"
#include "core/model/feasibility.h"

namespace ql {

namespace {

/// The student changes settings, or steps in, until the run meets its goals.
class Challenge final : public Exercise {
public:
    explicit Challenge(const ExerciseKeys& keys)
        : Exercise({.check = ExerciseRules::Check::AfterItsRun, .countsActions = true}) {
        keys.allow({"goal", "adjust", "fewest_workers", "fewest_changes"});
        goals_ = readGoals(keys.need("goal"), ExerciseKeys::path("goal"));
        QStringList known;
        for (const Setting& setting : settings()) {
            known << toQString(setting.key);
        }
        known.removeOne(toQString(orderRateKey));
        for (const QString& key : keys.namesAmong("adjust", known)) {
            question_.adjustable.push_back(findSetting(key.toStdString()));
        }
        wantsFewestWorkers_ = keys.number("fewest_workers", {ValueKind::Switch, 0, 1}, 0) != 0;
        wantsFewestChanges_ = keys.number("fewest_changes", {ValueKind::Switch, 0, 1}, 0) != 0;
    }

    /// An empty answer leaves an optional setting out. One that makes no sense is ignored.
    void adjust(Scenario& scenario, const Answers& answers) const override {
        for (const Setting* setting : question_.adjustable) {
            const auto answer = answers.find(toQString(setting->key));
            if (answer == answers.end()) {
                continue;
            }
            Scenario changed = scenario;
            bool isNumber = false;
            if (const double value = answer->toDouble(&isNumber); isNumber && setting->domain.contains(value)) {
                setting->set(changed, value);
            } else if (answer->isEmpty() && setting->isOptional()) {
                setting->set(changed, std::nullopt);
            }
            scenario = findConflict(changed) ? scenario : changed;
        }
    }

    [[nodiscard]] Question ask(const Attempt& /*attempt*/) const override { return question_; }

    /// Trying things out is how it is solved, so a miss is no mistake.
    [[nodiscard]] Assessment assess(const Attempt& attempt) const override {
        const Step& step = attempt.step();
        const SimulationResult run = step.runs->resultOf(attempt.scenario());
        for (const Goal& goal : goals_) {
            if (!run.isComplete || !goal.isMetBy(run.totals)) {
                return {.status = AnswerStatus::Open, .comment = "missed." + toQString(nameOf(goal.metric))};
            }
        }
        if (wantsFewestChanges_ && hasNeedlessChange(attempt)) {
            return {.status = AnswerStatus::Open, .comment = "needless"};
        }
        const bool isWasteful =
            wantsFewestWorkers_ &&
            step.runs->fewestWorkers(goals_, step.scenario).value_or(run.mostWorkers) < run.mostWorkers;
        return isWasteful ? Assessment{.status = AnswerStatus::Open, .comment = "wasteful"} : Assessment{.points = 1};
    }

    [[nodiscard]] QStringList texts(const Attempt& /*attempt*/) const override {
        QStringList names{"solved", "solution"};
        for (const Goal& goal : goals_) {
            names << "missed." + toQString(nameOf(goal.metric));
        }
        if (wantsFewestChanges_) {
            names << "needless";
        }
        return wantsFewestWorkers_ ? names << "wasteful" : names;
    }

    [[nodiscard]] std::optional<Fact> fact(const Step& step, const QString& name,
                                           const JobReport& report) const override {
        for (const Goal& goal : goals_) {
            if (name == "goal." + toQString(nameOf(goal.metric))) {
                return Fact{.value = goal.max.value_or(goal.min.value_or(0)),
                            .unit = isTime(goal.metric) ? Unit::Seconds : Unit::Plain,
                            .isGiven = true};
            }
        }
        const auto fewest =
            name == u"fewest_workers" ? step.runs->fewestWorkers(goals_, step.scenario, report) : std::nullopt;
        return fewest ? std::optional(Fact{static_cast<double>(*fewest)}) : std::nullopt;
    }

    [[nodiscard]] std::optional<Problem> check(const Step& step, const JobReport& report) const override {
        const bool isUnsolvable = wantsFewestWorkers_ && !step.runs->fewestWorkers(goals_, step.scenario, report);
        return isUnsolvable || Attempt(step).assessment().status == AnswerStatus::Solved
                   ? std::optional(Problem{Problem::Kind::NoChallenge})
                   : std::nullopt;
    }

private:
    /// The goals are met with one of the student's settings put back, too.
    [[nodiscard]] bool hasNeedlessChange(const Attempt& attempt) const {
        return std::ranges::any_of(question_.adjustable, [&](const Setting* setting) {
            Scenario without = attempt.scenario();
            setting->set(without, setting->get(attempt.step().scenario));
            if (without == attempt.scenario() || findConflict(without)) {
                return false;
            }
            const SimulationResult run = attempt.step().runs->resultOf(without);
            return run.isComplete &&
                   std::ranges::all_of(goals_, [&run](const Goal& goal) { return goal.isMetBy(run.totals); });
        });
    }

    std::vector<Goal> goals_;
    SettingsQuestion question_;
    /// Meeting the goals with more workers than they need is not enough.
    bool wantsFewestWorkers_ = false;
    bool wantsFewestChanges_ = false;
};

} // namespace

ExercisePointer readChallenge(const ExerciseKeys& keys) {
    return std::make_shared<Challenge>(keys);
}

} // namespace ql
