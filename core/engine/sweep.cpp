#include "core/engine/sweep.h"

#include "core/engine/inline_engine.h"
#include "core/engine/run_gauge.h"
#include "core/model/feasibility.h"
#include "core/model/limits.h"

#include <atomic>
#include <charconv>
#include <cmath>
#include <utility>

namespace ql {

namespace {

/// The 97.5 % quantile of Student's t: tabulated where few seeds make it steep, then expanded
/// around the normal quantile (Cornish-Fisher), which is good to three decimals.
double studentT(std::size_t degrees) {
    constexpr std::array<double, 9> few{12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262};
    if (degrees <= few.size()) {
        return few[degrees - 1];
    }
    const double inverse = 1 / static_cast<double>(degrees);
    return 1.959964 + inverse * (2.372272 + inverse * (2.822499 + inverse * 2.555850));
}

std::string shortest(double value) {
    std::array<char, 400> text{};
    return {text.data(), std::to_chars(text.data(), text.data() + text.size(), value, std::chars_format::fixed).ptr};
}

std::vector<double> valuesOf(const SweepPlan& plan) {
    const std::string key(plan.setting->key);
    const auto requireInDomain = [&](double value) {
        if (!plan.setting->domain.contains(value)) {
            throw InputError({Problem::Kind::BadValue, key, shortest(value), {}, plan.setting->domain});
        }
    };
    requireInDomain(plan.from);
    requireInDomain(plan.to);
    if (!(plan.step > 0) || !std::isfinite(plan.step) || plan.to < plan.from) {
        throw InputError({Problem::Kind::BadRange, key});
    }
    // Binary fractions fall a little off the decimal ones: 0.1 times 3 is above 0.3.
    const auto valueAt = [&plan](double index) {
        const Domain& domain = plan.setting->domain;
        const double value = plan.from + index * plan.step;
        if (domain.kind == ValueKind::Share) {
            return index == 0 ? value : std::round(value * 1e15) / 1e15;
        }
        return domain.kind == ValueKind::Whole || value > domain.max ? value : domain.rounded(value);
    };
    double last = std::round((plan.to - plan.from) / plan.step);
    last -= last > 0 && valueAt(last) > plan.setting->domain.rounded(plan.to) ? 1 : 0;
    if ((last + 1) * static_cast<double>(plan.seeds) > limits::sweepRuns) {
        throw InputError({Problem::Kind::TooManyRuns, key});
    }

    std::vector<double> values;
    for (Count index = 0; index <= static_cast<Count>(last); ++index) {
        values.push_back(valueAt(static_cast<double>(index)));
        requireInDomain(values.back());
    }
    return values;
}

bool setsTheSame(const Action& action, const Setting& setting) {
    const Command::Kind kind = action.command.kind;
    return (kind == Command::Kind::SetWorkers && setting.key == "workers.count") ||
           (kind == Command::Kind::SetWorkerRate && setting.key == "workers.per_minute") ||
           (kind == Command::Kind::SetOrderRate && setting.key == orderRateKey);
}

} // namespace

std::string_view nameOf(Metric metric) {
    static constexpr std::array<std::string_view, metricCount> names{
        "mean_wait_s", "max_wait_s", "peak_backlog", "empty_at_s", "done",         "dead",
        "expired",     "rejected",   "lost",         "backlog",    "billed_twice", "still_waiting"};
    return names[static_cast<std::size_t>(metric)];
}

std::optional<Metric> findMetric(std::string_view name) {
    for (std::size_t index = 0; index < metricCount; ++index) {
        if (nameOf(static_cast<Metric>(index)) == name) {
            return static_cast<Metric>(index);
        }
    }
    return std::nullopt;
}

bool isWait(Metric metric) {
    return metric == Metric::MeanWait || metric == Metric::MaxWait;
}

bool isTime(Metric metric) {
    return isWait(metric) || metric == Metric::EmptyAt;
}

std::optional<double> valueOf(Metric metric, const Totals& totals) {
    const auto number = [](Count count) { return static_cast<double>(count); };
    switch (metric) {
    case Metric::MeanWait:
        return totals.waits.meanSeconds();
    case Metric::MaxWait:
        return toSeconds(totals.waits.longest);
    case Metric::PeakBacklog:
        return number(totals.peakBacklog);
    case Metric::EmptyAt:
        return totals.backlog == 0 ? std::optional(toSeconds(totals.lastEmptyAt)) : std::nullopt;
    case Metric::Done:
        return number(totals.done);
    case Metric::Dead:
        return number(totals.dead);
    case Metric::Expired:
        return number(totals.expired);
    case Metric::Rejected:
        return number(totals.rejected);
    case Metric::Lost:
        return number(totals.lost);
    case Metric::BilledTwice:
        return number(totals.billedTwice);
    case Metric::StillWaiting:
        return number(totals.waits.stillWaiting);
    case Metric::Backlog:
        break;
    }
    return number(totals.backlog);
}

Estimate estimateFrom(std::span<const std::optional<double>> samples) {
    double mean = 0;
    double squares = 0;
    double count = 0;
    for (const std::optional<double>& sample : samples) { // Welford's method: equal samples give exactly 0.
        if (!sample) {
            return {};
        }
        const double offset = *sample - mean;
        mean += offset / ++count;
        squares += offset * (*sample - mean);
    }
    if (samples.size() < 2) {
        return {mean, std::nullopt};
    }
    return {mean, studentT(samples.size() - 1) * std::sqrt(squares / (count - 1) / count)};
}

bool isSweepable(const Setting& setting) {
    const ValueKind kind = setting.domain.kind;
    return kind != ValueKind::Switch && kind != ValueKind::Choice && kind != ValueKind::ClockTime;
}

Domain stepsOf(const Setting& setting) {
    const Domain& domain = setting.domain;
    return {domain.kind, 1 / std::pow(10.0, domain.decimals().value_or(6)), domain.max};
}

Notices sweepNotices(const Scenario& scenario, const SweepPlan& plan, std::span<const SweepRow> rows) {
    const std::string key(plan.setting->key);
    const Domain& domain = plan.setting->domain;
    Notices notices;
    for (const double given : {plan.from, plan.to, plan.step}) {
        if (domain.kind != ValueKind::Whole && domain.contains(given) && !domain.containsExactly(given)) {
            notices.push_back({Problem::Kind::Rounded, key, shortest(given), shortest(domain.rounded(given)), domain});
        }
    }
    if (key == orderRateKey && !scenario.orders.schedule.empty()) {
        notices.push_back({Problem::Kind::ListReplaced, key});
    }
    const Duration end = scenario.minutes ? oneMinute * *scenario.minutes : never;
    for (const Action& action : scenario.actions) {
        if (action.at < end && setsTheSame(action, *plan.setting)) {
            const bool isLeftOut = action.at == Duration{};
            notices.push_back({.kind = isLeftOut ? Problem::Kind::ActionLeftOut : Problem::Kind::ActionTakesOver,
                               .key = key,
                               .found = shortest(toSeconds(action.at)),
                               .line = action.line});
            if (!isLeftOut) {
                break;
            }
        }
    }
    const auto isLikeTheFirst = [rows](const SweepRow& row) { return row.estimates == rows.front().estimates; };
    if (rows.size() > 1 && std::ranges::all_of(rows, isLikeTheFirst)) {
        notices.push_back({Problem::Kind::NoEffect, key});
    }
    return notices;
}

Sweep::Sweep(Scenario scenario, const SweepPlan& plan)
    : scenario_(std::move(scenario)), plan_(plan), values_(valuesOf(plan)) {
    std::erase_if(scenario_.actions, [&plan](const Action& action) {
        return action.at == Duration{} && setsTheSame(action, *plan.setting);
    });
    // What a run needs grows or shrinks steadily with each setting, so the ends decide.
    for (const double value : {values_.front(), values_.back()}) {
        const Scenario end = variant(value, 0);
        for (auto problem : {findConflict(end), findEndlessness(end)}) {
            if (problem) {
                problem->key += problem->key == plan.setting->key ? " = " + shortest(value) : "";
                throw InputError(*problem);
            }
        }
    }
}

std::vector<Totals> Sweep::runAll(const JobReport& report) const {
    const Count runs = std::ssize(values_) * plan_.seeds;
    std::vector<Totals> results(static_cast<std::size_t>(runs));
    std::atomic<Count> done = 0;
    std::atomic<bool> hasFailed = false;
    forEachInParallel(runs, ignoreProgress, [&](Count index) {
        const double value = values_[static_cast<std::size_t>(index / plan_.seeds)];
        Model model(variant(value, index % plan_.seeds), DeadLetters::IfResent);
        const RunGauge gauge(model.scenario());
        Count reported = 0;
        const auto reach = [&](Count reading) {
            report(done += reading - std::exchange(reported, reading), runs * RunGauge::whole);
        };
        while (!hasFailed && !runInlineFor(100'000, model)) {
            reach(gauge.read(model.now(), model.tally()));
        }
        if (model.hasHitALimit()) {
            hasFailed = true;
            throw InputError(brokenLimit(model, plan_.setting->key));
        }
        results[static_cast<std::size_t>(index)] = model.totals();
        reach(RunGauge::whole);
    });
    return results;
}

std::vector<SweepRow> Sweep::run(const JobReport& report) const {
    const std::vector<Totals> results = runAll(report);
    const auto seeds = static_cast<std::size_t>(plan_.seeds);
    std::vector<SweepRow> rows;
    std::vector<std::optional<double>> samples(seeds);
    for (const double value : values_) {
        SweepRow row{value};
        for (std::size_t metric = 0; metric < metricCount; ++metric) {
            for (std::size_t seed = 0; seed < seeds; ++seed) {
                samples[seed] = valueOf(static_cast<Metric>(metric), results[rows.size() * seeds + seed]);
            }
            row.estimates[metric] = estimateFrom(samples);
        }
        rows.push_back(row);
    }
    return rows;
}

Scenario Sweep::variant(double value, Count seedOffset) const {
    Scenario scenario = scenario_;
    plan_.setting->set(scenario, value);
    scenario.seed += static_cast<std::uint64_t>(seedOffset);
    return scenario;
}

} // namespace ql
