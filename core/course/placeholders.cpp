#include "core/course/placeholders.h"

#include "core/course/formulas.h"
#include "core/course/lesson_runs.h"
#include "core/files/strings.h"

#include <QRegularExpression>

#include <ranges>

namespace ql {

namespace {

Fact given(double value, Unit unit = Unit::Plain) {
    return {.value = value, .unit = unit, .isGiven = true};
}

std::optional<Fact> settingFact(const Scenario& scenario, const QString& name) {
    if (const Setting* setting = findSetting(name.toStdString())) {
        const std::optional<double> value = setting->get(scenario);
        const ValueKind kind = setting->domain.kind;
        if (value && kind == ValueKind::Share) {
            return given(*value * 100, Unit::Percent);
        }
        return value ? std::optional(given(*value, kind == ValueKind::Seconds ? Unit::Seconds : Unit::Plain))
                     : std::nullopt;
    }
    if (const qlonglong minute = name.section(u'.', 2).toLongLong();
        minute > 0 && name.startsWith(toQString(orderRateKey))) {
        return given(scenario.orders.rateIn(static_cast<std::size_t>(minute - 1)).perMinute());
    }
    if (name == u"outage.for_s" && !scenario.outages.empty()) {
        return given(toSeconds(scenario.outages.front().length), Unit::Seconds);
    }
    if (name == u"utilisation") {
        return Fact{formulas::utilisation(scenario) * 100, Unit::Percent};
    }
    if (name == u"erlang_wait_s") {
        const double wait = formulas::meanWaitSeconds(scenario.workers.count, scenario.workers.rate.perMinute(),
                                                      scenario.orders.steadyRate.perMinute());
        return std::isfinite(wait) ? std::optional(Fact{wait, Unit::Seconds}) : std::nullopt;
    }
    return name == u"capacity" ? std::optional(Fact{formulas::capacity(scenario)}) : std::nullopt;
}

} // namespace

Placeholders::Placeholders(const Lesson& lesson, const Step& step, Scenario scenario, JobReport report)
    : lesson_(lesson), step_(step), scenario_(std::move(scenario)), report_(std::move(report)) {}

std::optional<Fact> Placeholders::find(const QString& name, const Facts& local) const {
    if (local.contains(name)) {
        return local[name];
    }
    if (lesson_.facts.contains(name)) {
        return given(lesson_.facts[name]);
    }
    if (const Facts varied = step_.exercise->variedFacts(step_, scenario_); varied.contains(name)) {
        return varied[name];
    }
    if (const auto fact = step_.exercise->fact(step_, name, report_)) {
        return fact;
    }
    return name.contains(u':') ? factOf(name.section(u':', 0, 0), name.section(u':', 1)) : factOf({}, name);
}

QString Placeholders::fill(const QString& text, const Facts& local,
                           const std::function<QString(const Fact&)>& format) const {
    QString filled = text;
    const QList<Use> uses = usesIn(text);
    for (const auto& [name, position] : std::views::reverse(uses)) {
        if (const auto fact = find(name, local)) {
            filled.replace(position, name.size() + 2, format(*fact));
        }
    }
    return filled;
}

QList<Placeholders::Use> Placeholders::usesIn(const QString& text) {
    static const QRegularExpression placeholder(R"(`[^`]*`|\{([\w.:-]+)\})"); // Code keeps its braces.
    QList<Use> uses;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text)) {
        if (match.hasCaptured(1)) {
            uses.append({match.captured(1), match.capturedStart()});
        }
    }
    return uses;
}

std::optional<Fact> Placeholders::factOf(const QString& scenarioName, const QString& name) const {
    if (!scenarioName.isEmpty() && !lesson_.scenarios.contains(scenarioName)) {
        return std::nullopt;
    }
    return scenarioFact(scenarioName.isEmpty() ? scenario_ : *lesson_.scenarios.find(scenarioName), name, *step_.runs,
                        report_);
}

std::optional<Fact> scenarioFact(const Scenario& scenario, const QString& name, LessonRuns& runs,
                                 const JobReport& report) {
    const std::optional<Metric> metric =
        name.startsWith(u"result.") ? findMetric(name.section(u'.', 1).toStdString()) : std::nullopt;
    if (!metric) {
        return settingFact(scenario, name);
    }
    report(0, 1);
    const SimulationResult run = runs.resultOf(scenario);
    const std::optional<double> value = run.isComplete ? valueOf(*metric, run.totals) : std::nullopt;
    return value ? std::optional(
                       Fact{*value, isTime(*metric) ? Unit::Seconds : Unit::Plain, isLowerBound(*metric, run.totals)})
                 : std::nullopt;
}

} // namespace ql
