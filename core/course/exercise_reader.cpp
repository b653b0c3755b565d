#include "core/course/exercise_reader.h"

#include "core/model/limits.h"

namespace ql {

namespace {

constexpr std::string_view exercisePath = "step.exercise";

void allowKeys(const toml::table& table, std::vector<std::string_view> known) {
    known.emplace_back("kind");
    reading::requireKnownKeys(table, exercisePath, known);
}

const toml::node& need(const toml::table& table, std::string_view name) {
    return reading::required(table, exercisePath, name);
}

std::vector<const toml::node*> rowsAt(const toml::table& table, std::string_view name) {
    const std::string key = reading::joined(exercisePath, name);
    std::vector<const toml::node*> rows = reading::items(&need(table, name), key);
    if (rows.size() > mostTableRows) {
        reading::refuse(*rows[mostTableRows], {Problem::Kind::TooManyRows, key, std::to_string(mostTableRows)});
    }
    return rows;
}

QStringList namesAt(const toml::table& table, std::string_view name) {
    return reading::names(table.get(name), reading::joined(exercisePath, name));
}

QStringList neededNames(const toml::table& table, std::string_view name) {
    rowsAt(table, name);
    return namesAt(table, name);
}

/// Each of the names under `name` must be one of `known`.
QStringList namesAmong(const toml::table& table, std::string_view name, const QStringList& known) {
    const QStringList names = namesAt(table, name);
    for (const QString& each : names) {
        if (!known.contains(each)) {
            reading::refuse(*table.get(name),
                            {Problem::Kind::UnknownName, reading::joined(exercisePath, name), each.toStdString()});
        }
    }
    return names;
}

ChoiceQuestion readChoice(const toml::table& table) {
    allowKeys(table, {"options", "answer"});
    const QStringList options = neededNames(table, "options");
    reading::text(need(table, "answer"), "step.exercise.answer");
    return {options, namesAmong(table, "answer", options).front()};
}

WordTable readWords(const toml::table& table) {
    allowKeys(table, {"rows", "columns", "choice", "free", "given"});
    const QStringList rows = neededNames(table, "rows");
    const QStringList columns = neededNames(table, "columns");
    QStringList cells;
    for (const QString& row : rows) {
        for (const QString& column : columns) {
            cells << row + u'.' + column;
        }
    }
    return {rows, columns, namesAmong(table, "choice", columns), namesAmong(table, "free", columns),
            namesAmong(table, "given", cells)};
}

NumberTable readNumbers(const toml::table& table, NumberTable::Kind kind) {
    NumberTable numbers{kind};
    if (kind != NumberTable::Kind::Workers && kind != NumberTable::Kind::Utilisation) {
        allowKeys(table, {});
        return numbers;
    }
    allowKeys(table, {"workers"});
    for (const toml::node* count : rowsAt(table, "workers")) {
        numbers.workers.push_back(
            std::llround(reading::value(*count, "step.exercise.workers", {ValueKind::Whole, 1, limits::workers})));
    }
    return numbers;
}

Challenge readChallenge(const toml::table& table) {
    allowKeys(table, {"goal", "adjust", "fewest_workers"});
    Challenge challenge{readGoals(need(table, "goal"), "step.exercise.goal"), {}, false};
    QStringList keys;
    for (const Setting& setting : settings()) {
        keys << toQString(setting.key);
    }
    keys.removeOne(toQString(orderRateKey));
    for (const QString& key : namesAmong(table, "adjust", keys)) {
        challenge.adjustable.push_back(findSetting(key.toStdString()));
    }
    challenge.wantsFewestWorkers =
        reading::valueOr(table, exercisePath, "fewest_workers", {ValueKind::Switch, 0, 1}, 0) != 0;
    return challenge;
}

LoadCurve readLoadCurve(const toml::table& table) {
    allowKeys(table, {"from", "to", "step", "seeds"});
    const auto number = [&](std::string_view name, const Domain& domain) {
        return reading::value(need(table, name), reading::joined(exercisePath, name), domain);
    };
    // The sweep itself rounds them, and says so.
    const Domain rates{ValueKind::Number, domains::workerRate.min, domains::workerRate.max};
    return {{findSetting(orderRateKey), number("from", rates), number("to", rates), number("step", rates),
             std::llround(number("seeds", {ValueKind::Whole, 1, 100}))}};
}

/// A number is pushed, and a word is one of the other commands.
ListTable readList(const toml::table& table) {
    using Verb = ListTable::Command::Verb;
    static constexpr auto verbs = std::to_array<std::string_view>({"LPOP", "BLPOP", "LLEN"});
    constexpr std::string_view key = "step.exercise.commands";
    allowKeys(table, {"commands"});
    ListTable list;
    for (const toml::node* command : rowsAt(table, "commands")) {
        if (command->is_number()) {
            list.commands.push_back(
                {Verb::Push, std::llround(reading::value(*command, key, {ValueKind::Whole, 1, 1e9}))});
        } else {
            list.commands.push_back({static_cast<Verb>(1 + reading::choice(*command, key, verbs))});
        }
    }
    return list;
}

PermitTable readPermits(const toml::table& table) {
    static constexpr auto calls = std::to_array<std::string_view>({"acquire", "release"});
    allowKeys(table, {"permits", "calls"});
    PermitTable semaphore{std::llround(reading::value(need(table, "permits"), "step.exercise.permits",
                                                      {ValueKind::Whole, 1, limits::workers})),
                          {}};
    for (const toml::node* call : rowsAt(table, "calls")) {
        semaphore.calls.push_back(static_cast<PermitTable::Call>(reading::choice(*call, "step.exercise.calls", calls)));
    }
    return semaphore;
}

Puzzle readPuzzle(const toml::table& table) {
    static constexpr auto safeguards =
        std::to_array<std::string_view>({"suspend", "promote_first", "atomic_join", "acknowledge", "idempotent"});
    allowKeys(table, {"without", "crashes"});
    return {
        static_cast<Puzzle::Safeguard>(reading::choice(need(table, "without"), "step.exercise.without", safeguards)),
        {static_cast<std::uint8_t>(reading::valueOr(table, exercisePath, "crashes", {ValueKind::Whole, 0, 3}, 0))}};
}

} // namespace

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

Exercise readExercise(const toml::table& table) {
    // The number tables come first, in the order of their kinds.
    static constexpr auto kinds =
        std::to_array<std::string_view>({"backlog", "workers", "utilisation", "little", "choice", "words", "challenge",
                                         "load_curve", "states", "puzzle", "pools", "list", "permits"});
    const std::size_t index = reading::choice(need(table, "kind"), "step.exercise.kind", kinds);
    const std::string_view kind = kinds[index];
    if (kind == "choice") {
        return readChoice(table);
    }
    if (kind == "words") {
        return readWords(table);
    }
    if (kind == "challenge") {
        return readChallenge(table);
    }
    if (kind == "load_curve") {
        return readLoadCurve(table);
    }
    if (kind == "states") {
        allowKeys(table, {"events"});
        return StateTable{
            std::llround(reading::value(need(table, "events"), "step.exercise.events", {ValueKind::Whole, 1, 20}))};
    }
    if (kind == "puzzle") {
        return readPuzzle(table);
    }
    if (kind == "list") {
        return readList(table);
    }
    if (kind == "permits") {
        return readPermits(table);
    }
    if (kind == "pools") {
        allowKeys(table, {});
        return PoolComparison{};
    }
    return readNumbers(table, static_cast<NumberTable::Kind>(index));
}

} // namespace ql
