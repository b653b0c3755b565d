#include "core/course/exercise_reader.h"
#include "core/course/lesson_file.h"
#include "core/files/scenario_table.h"
#include "core/files/text_file.h"

#include <QDir>

namespace ql {

namespace {

/// A lesson reads nothing outside its folder, not through a link either.
QString readInside(const QString& folder, const QString& name) {
    const QFileInfo file(QDir(folder).filePath(name));
    if (file.exists() && file.canonicalPath() != QFileInfo(folder).canonicalFilePath()) {
        throw InputError({.kind = Problem::Kind::OutsideFolder, .file = file.filePath().toStdString()});
    }
    return inFile(file.filePath(), [&] { return readTextFile(file.filePath()); });
}

QStringList wordsAmong(const toml::table& table, std::string_view prefix, std::string_view name,
                       std::span<const std::string_view> known) {
    const std::string key = reading::joined(prefix, name);
    QStringList words;
    for (const toml::node* word : reading::items(table.get(name), key)) {
        words << toQString(known[reading::choice(*word, key, known)]);
    }
    return words;
}

const Scenario& scenarioNamed(const Lesson& lesson, const toml::node& name, const std::string& key) {
    const auto found = lesson.scenarios.find(toQString(reading::text(name, key)));
    if (found == lesson.scenarios.end()) {
        reading::refuse(name, {Problem::Kind::UnknownName, key, reading::text(name, key)});
    }
    return *found;
}

void readScenarios(const toml::table& all, Lesson& lesson) {
    // In the file's order, so that one can build on another above it.
    std::vector<std::pair<QString, const toml::table*>> tables;
    for (const auto& [name, node] : all) {
        tables.emplace_back(toQString(name.str()), &reading::table(node, reading::joined("scenario", name.str())));
    }
    std::ranges::sort(tables, {}, [](const auto& entry) { return reading::lineOf(*entry.second); });
    for (const auto& [name, table] : tables) {
        const toml::node* base = table->get("base");
        lesson.scenarios[name] = scenarioFrom(
            *table, Ending::Required, base != nullptr ? scenarioNamed(lesson, *base, "scenario.base") : Scenario{});
    }
}

Step readStep(const toml::table& table, const Lesson& lesson) {
    static constexpr auto known =
        std::to_array<std::string_view>({"id", "scenario", "speed", "highlight", "controls", "shows", "pause_at",
                                         "predict", "expect", "python", "redis", "exercise"});
    reading::requireKnownKeys(table, "step", known);
    Step step;
    const toml::node& id = reading::required(table, "step", "id");
    step.id = toQString(reading::text(id, "step.id"));
    if (step.id.isEmpty() || lesson.indexOf(step.id) >= 0) {
        reading::refuse(id, {Problem::Kind::RepeatedKey, "step.id", step.id.toStdString()});
    }
    step.line = reading::lineOf(table);
    step.scenario = scenarioNamed(lesson, reading::required(table, "step", "scenario"), "step.scenario");
    step.speed = reading::valueOr(table, "step", "speed", {ValueKind::Rate, 0.25, 1000}, step.speed);
    step.highlight = wordsAmong(table, "step", "highlight", vocabulary::stageParts).value(0);
    step.controls = wordsAmong(table, "step", "controls", vocabulary::controls);
    step.shows = wordsAmong(table, "step", "shows", vocabulary::extras);
    step.wantsPrediction = reading::valueOr(table, "step", "predict", {ValueKind::Switch, 0, 1}, 0) != 0;
    if (const toml::node* event = table.get("pause_at"); event != nullptr && event->is_number()) {
        step.pauseTime = fromSeconds(reading::value(*event, "step.pause_at", domains::length));
    } else if (event != nullptr) {
        step.pauseAt = static_cast<EventKind>(reading::choice(*event, "step.pause_at", eventNames()));
    }
    if (const toml::node* expected = table.get("expect")) {
        step.expectations = readGoals(*expected, "step.expect");
    }
    if (const toml::node* file = table.get("python")) {
        step.python = readInside(lesson.folder, toQString(reading::text(*file, "step.python")));
    }
    if (const toml::node* mode = table.get("redis")) {
        step.redisMode = static_cast<redis::ConsumeMode>(reading::choice(*mode, "step.redis", redis::consumeModeNames));
    }
    if (const toml::node* exercise = table.get("exercise")) {
        step.exercise = readExercise(reading::table(*exercise, "step.exercise"));
        const bool listsItsTaxis =
            std::holds_alternative<Puzzle>(step.exercise) || std::holds_alternative<StateTable>(step.exercise);
        const Scenario& scenario = step.scenario;
        if (listsItsTaxis &&
            (scenario.workers.count > 4 || scenario.orders.waiting > 4 || scenario.pool.kind == PoolKind::Dispatcher)) {
            reading::refuse(*exercise, {Problem::Kind::TooManyThreads, step.id.toStdString()});
        }
    }
    return step;
}

/// Returns the lesson's languages.
QStringList readStructure(const QString& toml, Lesson& lesson) {
    static constexpr auto known =
        std::to_array<std::string_view>({"format", "number", "languages", "facts", "scenario", "step"});
    const toml::table root = reading::parse(toml);
    reading::requireFormat(root, lessonFormat);
    reading::requireKnownKeys(root, {}, known);
    lesson.number = static_cast<int>(reading::valueOr(root, {}, "number", {ValueKind::Whole, 1, 999}, 999));
    if (const toml::node* facts = root.get("facts")) {
        for (const auto& [name, fact] : reading::table(*facts, "facts")) {
            lesson.facts[toQString(name.str())] =
                reading::value(fact, reading::joined("facts", name.str()), {ValueKind::Rate, 0, 1e15});
        }
    }
    readScenarios(reading::table(reading::required(root, {}, "scenario"), "scenario"), lesson);
    for (const toml::table* table : reading::tables(root, "step")) {
        lesson.steps << readStep(*table, lesson);
    }
    if (lesson.steps.isEmpty()) {
        reading::refuse(root, {Problem::Kind::MissingKey, "step"});
    }

    QStringList languages = wordsAmong(root, {}, "languages", languageCodes);
    if (languages.isEmpty()) {
        std::ranges::transform(languageCodes, std::back_inserter(languages), toQString);
    }
    return languages;
}

} // namespace

Lesson readLesson(const QString& folder) {
    Lesson lesson;
    lesson.folder = folder;
    lesson.id = QDir(QDir(folder).absolutePath()).dirName();
    const QString structure = readInside(folder, "lesson.toml");
    for (const QString& language :
         inFile(QDir(folder).filePath("lesson.toml"), [&] { return readStructure(structure, lesson); })) {
        const QString name = language + ".md";
        lesson.texts[language] =
            inFile(QDir(folder).filePath(name), [&] { return parsePassages(readInside(folder, name)); });
    }
    return lesson;
}

QList<Lesson> readCourse(const QString& folder) {
    QList<Lesson> lessons;
    for (const QFileInfo& entry : QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
        if (QDir(entry.filePath()).exists("lesson.toml")) {
            lessons << readLesson(entry.filePath());
        }
    }
    std::ranges::stable_sort(lessons, {}, &Lesson::number);
    return lessons;
}

} // namespace ql
