#include "core/course/exercises/number.h"

#include "core/course/exercise_keys.h"
#include "core/course/exercises/number_table.h"
#include "core/course/exercises/table_exercise.h"
#include "core/course/lesson_runs.h"
#include "core/course/placeholders.h"
#include "core/files/strings.h"
#include "core/model/feasibility.h"
#include "core/model/random.h"

#include <cmath>
#include <ranges>

namespace ql {

namespace {

constexpr Domain anyAnswer{ValueKind::Number, -1e15, 1e15};

/// A number, or arithmetic on those of a scenario and its run, such as "{capacity} * {minutes}".
class Formula {
public:
    Formula(const toml::node& node, std::string key)
        : key_(std::move(key)), text_(node.is_string() ? toQString(reading::text(node, key_))
                                                       : spelt(reading::value(node, key_, anyAnswer))) {}

    [[nodiscard]] std::optional<double> valueFor(const Scenario& scenario, LessonRuns& runs) const {
        QString arithmetic = text_;
        const QList<Placeholders::Use> uses = Placeholders::usesIn(text_);
        for (const auto& [name, position] : std::views::reverse(uses)) {
            const std::optional<Fact> fact = scenarioFact(scenario, name, runs);
            if (!fact) {
                return {};
            }
            arithmetic.replace(position, name.size() + 2, spelt(fact->value));
        }
        const QList<double> readings = readingsOf(arithmetic, Unit::Plain);
        return readings.size() == 1 ? std::optional(readings.front()) : std::nullopt;
    }

    [[nodiscard]] std::optional<Problem> problemWith(const Scenario& scenario, LessonRuns& runs) const {
        for (const auto& [name, position] : Placeholders::usesIn(text_)) {
            if (!scenarioFact(scenario, name, runs)) {
                return Problem{Problem::Kind::UnknownName, key_, '{' + name.toStdString() + '}'};
            }
        }
        return valueFor(scenario, runs)
                   ? std::nullopt
                   : std::optional(Problem{Problem::Kind::BadValue, key_, text_.toStdString(), {}, anyAnswer});
    }

    [[nodiscard]] bool usesTheRun() const { return text_.contains(u"{result."); }

private:
    /// With three decimals, the point could be one that groups thousands.
    static QString spelt(double value) { return QString::number(value, 'f', value == std::round(value) ? 0 : 6); }

    std::string key_;
    QString text_;
};

/// One typed number, which is asked as a table of one cell.
class NumberExercise final : public TableExercise {
public:
    explicit NumberExercise(const ExerciseKeys& keys)
        : TableExercise({.hasVariants = keys.has("vary")}), answer_(keys.need("answer"), ExerciseKeys::path("answer")),
          tolerance_(keys.number("tolerance", {ValueKind::Number, 0, anyAnswer.max}, 0)) {
        keys.allow({"answer", "tolerance", "unit", "slips", "vary"});
        if (keys.has("unit")) {
            static constexpr auto units = std::to_array<std::string_view>({"plain", "minutes", "seconds", "percent"});
            unit_ = static_cast<Unit>(reading::choice(keys.need("unit"), ExerciseKeys::path("unit"), units));
        }
        if (const std::string key = ExerciseKeys::path("slips"); keys.has("slips")) {
            for (const auto& [name, formula] : reading::table(keys.need("slips"), key)) {
                slips_.emplace(toQString(name.str()), Formula(formula, reading::joined(key, name.str())));
            }
        }
        if (keys.has("vary")) {
            readChoices(keys.need("vary"));
        }
    }

    [[nodiscard]] Scenario vary(const Scenario& scenario, Variant variant, const JobReport& /*report*/) const override {
        const std::vector<Scenario> others = variationsOf(scenario);
        return others.empty() ? scenario : others[Draw(variant, 0, 0, Purpose::Variation).bits() % others.size()];
    }

    [[nodiscard]] bool isBeyondPaper(const Scenario& scenario) const {
        return answer_.usesTheRun() &&
               !(runsAsOnPaper(scenario) && std::ranges::all_of(variationsOf(scenario), runsAsOnPaper));
    }

    [[nodiscard]] Question ask(const Attempt& attempt) const override {
        const auto valueOf = [&attempt](const Formula& formula) {
            return formula.valueFor(attempt.scenario(), *attempt.step().runs).value_or(0); // `check` reports it.
        };
        Table table{.columns = {"answer"}, .slips = {"other"}, .hasWorkedRows = true};
        std::vector<LikelyAnswer> likely;
        for (const auto& [name, formula] : slips_) {
            table.slips << name;
            likely.push_back({valueOf(formula), {Verdict::Wrong, name}, tolerance_});
        }
        const double key = valueOf(answer_);
        const auto slips = [likely](const Cell::Lookup&, double) { return likely; };
        table.rows.push_back({{numberCell("answer", key, slips, unit_, tolerance_)}, {{"answer", {key, unit_}}}});
        return table;
    }

    [[nodiscard]] std::optional<Problem> check(const Step& step, const JobReport& report) const override {
        std::vector<Scenario> scenarios = variationsOf(step.scenario);
        if (rules.hasVariants && scenarios.empty()) {
            return Problem{Problem::Kind::NoVariants};
        }
        scenarios.push_back(step.scenario);
        Count checked = 0;
        for (const Scenario& scenario : scenarios) {
            report(checked++, std::ssize(scenarios));
            if (auto problem = problemWith(scenario, step)) {
                return problem;
            }
        }
        return {};
    }

private:
    void readChoices(const toml::node& node) {
        constexpr std::size_t mostVariations = 100;
        const std::string key = ExerciseKeys::path("vary");
        std::size_t variations = 1;
        for (const auto& [name, list] : reading::table(node, key)) {
            const Setting* setting = findSetting(name.str());
            if (setting == nullptr) {
                reading::refuse(list, {Problem::Kind::UnknownName, key, std::string(name.str())});
            }
            std::vector<double>& values = choices_.emplace_back(setting, std::vector<double>{}).second;
            for (const toml::node* value : reading::items(&list, reading::joined(key, name.str()))) {
                values.push_back(reading::value(*value, reading::joined(key, name.str()), setting->domain));
            }
            variations *= values.size();
            if (variations > mostVariations) {
                reading::refuse(list, {Problem::Kind::TooManyRows, key, std::to_string(mostVariations)});
            }
        }
    }

    /// Every mix of the values to choose from, but for the scenario's own.
    [[nodiscard]] std::vector<Scenario> variationsOf(const Scenario& scenario) const {
        std::vector<Scenario> all{scenario};
        for (const auto& [setting, values] : choices_) {
            for (const Scenario& partial : std::exchange(all, {})) {
                for (const double value : values) {
                    setting->set(all.emplace_back(partial), value);
                }
            }
        }
        std::erase_if(all, [&](const Scenario& other) { return other == scenario || findConflict(other); });
        return all;
    }

    [[nodiscard]] std::optional<Problem> problemWith(const Scenario& scenario, const Step& step) const {
        const SimulationResult run = step.runs->resultOf(scenario);
        if (!run.isComplete) {
            return Problem{Problem::Kind::RunTooLarge};
        }
        for (const Goal& goal : step.expectations) {
            if (!goal.isMetBy(run.totals)) {
                return Problem{Problem::Kind::UnmetExpectation, {}, std::string(nameOf(goal.metric))};
            }
        }
        for (const auto& [name, formula] : slips_) {
            if (auto problem = formula.problemWith(scenario, *step.runs)) {
                return problem;
            }
        }
        return answer_.problemWith(scenario, *step.runs);
    }

    Formula answer_;
    double tolerance_;
    Unit unit_ = Unit::Plain;
    std::map<QString, Formula> slips_;
    std::vector<std::pair<const Setting*, std::vector<double>>> choices_;
};

} // namespace

bool runsAsOnPaper(const Scenario& scenario) {
    const Scenario::Orders& orders = scenario.orders;
    const Scenario::Workers& workers = scenario.workers;
    const Scenario::Queue& queue = scenario.queue;
    const auto isWhole = [](const Rate& rate) { return rate.perMinute() == std::round(rate.perMinute()); };
    const bool comesPlainly =
        (orders.spacing == Spacing::Batch || (orders.schedule.empty() && orders.steadyRate.isZero())) &&
        orders.schedule.size() <= mostTableRows && isWhole(orders.steadyRate) &&
        std::ranges::all_of(orders.schedule, isWhole) && orders.gates == 1;
    const bool isDonePlainly = orders.broken == 0 && workers.timing == Timing::Fixed && workers.failure == 0 &&
                               workers.crash == 0 && scenario.pool.kind == PoolKind::LeaderFollowers;
    const bool waitsPlainly =
        queue.enabled && !queue.capacity && !queue.retention && queue.duplicates == 0 && queue.reorder == 0;
    return comesPlainly && isDonePlainly && waitsPlainly && scenario.actions.empty() && scenario.outages.empty();
}

bool asksWhatOnlyItsRunShows(const Step& step) {
    const auto* number = dynamic_cast<const NumberExercise*>(step.exercise.get());
    return number != nullptr && number->isBeyondPaper(step.scenario);
}

ExercisePointer readNumber(const ExerciseKeys& keys) {
    return std::make_shared<NumberExercise>(keys);
}

} // namespace ql
