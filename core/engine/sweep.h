#pragma once

#include "core/engine/job.h"
#include "core/model/problem.h"
#include "core/model/statistics.h"

#include <array>

namespace ql {

enum class Metric : std::uint8_t {
    MeanWait,
    MaxWait,
    PeakBacklog,
    EmptyAt,
    Done,
    Dead,
    Expired,
    Rejected,
    Lost,
    Backlog,
    BilledTwice,
    StillWaiting,
};
inline constexpr std::size_t metricCount = static_cast<std::size_t>(Metric::StillWaiting) + 1;

/// Its column's name in CSV and JSON.
std::string_view nameOf(Metric metric);
std::optional<Metric> findMetric(std::string_view name);
bool isWait(Metric metric);
bool isTime(Metric metric);
/// Times are in seconds. Empty for `EmptyAt` if the backlog is not 0.
std::optional<double> valueOf(Metric metric, const Totals& totals);
/// Orders are still waiting, so the true value is at least this one.
inline bool isLowerBound(Metric metric, const Totals& totals) {
    return isWait(metric) && totals.waits.stillWaiting > 0;
}

struct Estimate {
    /// Empty if some run has no value.
    std::optional<double> mean;
    /// Half the width of the mean's 95 % confidence interval. Empty with one seed.
    std::optional<double> margin;
    bool operator==(const Estimate&) const = default;
};

/// By Student's t distribution.
Estimate estimateFrom(std::span<const std::optional<double>> samples);

struct SweepRow {
    double value = 0;
    std::array<Estimate, metricCount> estimates{};
    [[nodiscard]] const Estimate& operator[](Metric metric) const {
        return estimates[static_cast<std::size_t>(metric)];
    }
    [[nodiscard]] bool isLowerBound(Metric metric) const {
        return isWait(metric) && (*this)[Metric::StillWaiting].mean > 0.0;
    }
};

struct SweepPlan {
    const Setting* setting = nullptr;
    double from = 0;
    double to = 0;
    double step = 1;
    /// The scenario's own seed and those that follow it.
    Count seeds = 1;
};

/// Runs a scenario once for each value of one setting and each seed, on all cores.
class Sweep {
public:
    /// Throws `InputError` at once if any of the runs would be refused.
    Sweep(Scenario scenario, const SweepPlan& plan);

    /// Blocks. The result does not depend on the number of cores.
    [[nodiscard]] std::vector<SweepRow> run(const JobReport& report = ignoreProgress) const;

private:
    [[nodiscard]] std::vector<Totals> runAll(const JobReport& report) const;
    [[nodiscard]] Scenario variant(double value, Count seedOffset) const;

    Scenario scenario_;
    SweepPlan plan_;
    std::vector<double> values_;
};

/// Whether a setting is a number that a sweep can vary.
bool isSweepable(const Setting& setting);
/// The steps by which it can be varied.
Domain stepsOf(const Setting& setting);
/// Where the scenario and the plan get in each other's way, and whether the rows all came out the same.
Notices sweepNotices(const Scenario& scenario, const SweepPlan& plan, std::span<const SweepRow> rows = {});

} // namespace ql
