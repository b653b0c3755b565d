#include "core/course/exercise_keys.h"
#include "core/course/lesson_file.h"

#include "core/model/limits.h"

namespace ql {

using ExerciseReader = ExercisePointer(const ExerciseKeys&);

// Declares a module's reader where it is used, so that a kind needs one line here and no header.
#define QL_KIND(name, reader)                                                                                          \
    std::pair<std::string_view, ExerciseReader*>(name, [](const ExerciseKeys& given) {                                 \
        ExercisePointer reader(const ExerciseKeys&);                                                                   \
        return reader(given);                                                                                          \
    })

ExercisePointer readExercise(const toml::table& table, const Step& step, const LessonSource& source) {
    static constexpr auto kinds = std::to_array({
        QL_KIND("backlog", readBacklog),
        QL_KIND("workers", readWorkers),
        QL_KIND("utilisation", readUtilisation),
        QL_KIND("little", readLittle),
        QL_KIND("choice", readChoice),
        QL_KIND("number", readNumber),
        QL_KIND("order", readOrder),
        QL_KIND("words", readWords),
        QL_KIND("challenge", readChallenge),
        QL_KIND("load_curve", readLoadCurve),
        QL_KIND("states", readStates),
        QL_KIND("puzzle", readPuzzle),
        QL_KIND("pools", readPools),
        QL_KIND("list", readList),
        QL_KIND("permits", readPermits),
        QL_KIND("code", readCode),
    });
    std::array<std::string_view, kinds.size()> names;
    std::ranges::transform(kinds, names.begin(), [](const auto& kind) { return kind.first; });
    const ExerciseKeys keys(table, step, source);
    return kinds[reading::choice(keys.need("kind"), ExerciseKeys::path("kind"), names)].second(keys);
}

void ExerciseKeys::allow(std::vector<std::string_view> known) const {
    known.emplace_back("kind");
    reading::requireKnownKeys(table_, "step.exercise", known);
}

const toml::node& ExerciseKeys::need(std::string_view name) const {
    return reading::required(table_, "step.exercise", name);
}

double ExerciseKeys::number(std::string_view name, const Domain& domain, std::optional<double> usual) const {
    return usual && !table_.contains(name) ? *usual : reading::value(need(name), path(name), domain);
}

QString ExerciseKeys::text(std::string_view name, const std::optional<QString>& usual) const {
    return usual && !table_.contains(name) ? *usual : toQString(reading::text(need(name), path(name)));
}

QString ExerciseKeys::file(const QString& name) const {
    return source_.read(name);
}

std::vector<const toml::node*> ExerciseKeys::rows(std::string_view name) const {
    std::vector<const toml::node*> items = reading::items(&need(name), path(name));
    if (items.size() > mostTableRows) {
        reading::refuse(*items[mostTableRows], {Problem::Kind::TooManyRows, path(name), std::to_string(mostTableRows)});
    }
    return items;
}

QStringList ExerciseKeys::names(std::string_view name) const {
    return rows(name).empty() ? QStringList{} : reading::names(table_.get(name), path(name));
}

QStringList ExerciseKeys::namesAmong(std::string_view name, const QStringList& known) const {
    const QStringList found = reading::names(table_.get(name), path(name));
    for (const QString& each : found) {
        if (!known.contains(each)) {
            reading::refuse(need(name), {Problem::Kind::UnknownName, path(name), each.toStdString(),
                                         reading::nearestName(each, known)});
        }
    }
    return found;
}

void ExerciseKeys::requireFewTaxis() const {
    const Scenario& scenario = step_.scenario;
    if (scenario.workers.count > 4 || scenario.orders.waiting > 4 || scenario.pool.kind == PoolKind::Dispatcher) {
        reading::refuse(table_, {Problem::Kind::TooManyThreads, step_.id.toStdString()});
    }
}

std::vector<Goal> readGoals(const toml::node& node, std::string_view key) {
    static constexpr auto bounds = std::to_array<std::string_view>({"min", "max"});
    std::vector<std::string_view> metrics;
    metrics.reserve(metricCount);
    for (std::size_t metric = 0; metric < metricCount; ++metric) {
        metrics.push_back(nameOf(static_cast<Metric>(metric)));
    }
    reading::requireKnownKeys(reading::table(node, key), key, metrics);

    std::vector<Goal> goals;
    for (const auto& [name, entry] : *node.as_table()) {
        const std::string path = reading::joined(key, name.str());
        const toml::table& table = reading::table(entry, path);
        reading::requireKnownKeys(table, path, bounds);
        const auto bound = [&](std::string_view which) {
            const toml::node* limit = table.get(which);
            return limit != nullptr
                       ? std::optional(reading::value(*limit, path, {ValueKind::Number, 0, limits::orders}))
                       : std::nullopt;
        };
        goals.push_back({static_cast<Metric>(std::ranges::find(metrics, name.str()) - metrics.begin()), bound("min"),
                         bound("max")});
    }
    return goals;
}

} // namespace ql
