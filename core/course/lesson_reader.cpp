#include "core/course/exercise_keys.h"
#include "core/course/lesson_file.h"
#include "core/course/lesson_runs.h"
#include "core/files/file_batch.h"
#include "core/files/scenario_table.h"
#include "core/files/text_file.h"

#include <QDir>
#include <QRegularExpression>

namespace ql {

namespace {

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

void readScenarios(const toml::table& all, Lesson& lesson, const JobReport& report) {
    // In the file's order, so that one can build on another above it.
    std::vector<std::pair<QString, const toml::table*>> tables;
    for (const auto& [name, node] : all) {
        tables.emplace_back(toQString(name.str()), &reading::table(node, reading::joined("scenario", name.str())));
    }
    std::ranges::sort(tables, {}, [](const auto& entry) { return reading::lineOf(*entry.second); });
    for (const auto& [name, table] : tables) {
        report(0, 1); // Each may need a rehearsal, to tell whether it ends.
        const toml::node* base = table->get("base");
        lesson.scenarios[name] =
            scenarioFrom(*table, Ending::Required, lesson.notices,
                         base != nullptr ? scenarioNamed(lesson, *base, "scenario.base") : Scenario{});
    }
}

Step readStep(const toml::table& table, Lesson& lesson) {
    static constexpr auto known =
        std::to_array<std::string_view>({"id", "scenario", "speed", "highlight", "controls", "shows", "pause_at",
                                         "predict", "expect", "python", "code_of", "redis", "exercise"});
    reading::requireKnownKeys(table, "step", known);
    Step step;
    const toml::node& id = reading::required(table, "step", "id");
    step.id = toQString(reading::text(id, "step.id"));
    if (step.id.isEmpty() || lesson.indexOf(step.id) >= 0) {
        reading::refuse(id, {Problem::Kind::RepeatedKey, "step.id", step.id.toStdString()});
    }
    step.line = reading::lineOf(table);
    step.scenario = scenarioNamed(lesson, reading::required(table, "step", "scenario"), "step.scenario");
    step.speed = reading::valueOr(table, "step", "speed", {ValueKind::Number, 0.25, 1000}, step.speed);
    const QStringList highlights = wordsAmong(table, "step", "highlight", vocabulary::stageParts);
    step.highlight = highlights.value(0);
    if (highlights.size() > 1) {
        lesson.notices.push_back({Problem::Kind::Rounded, "step.highlight", highlights.join(u", ").toStdString(),
                                  step.highlight.toStdString(), oneOf(vocabulary::stageParts), step.line});
    }
    step.controls = wordsAmong(table, "step", "controls", vocabulary::controls);
    step.shows = wordsAmong(table, "step", "shows", vocabulary::extras);
    step.wantsPrediction = reading::valueOr(table, "step", "predict", {ValueKind::Switch, 0, 1}, 0) != 0;
    if (const toml::node* event = table.get("pause_at"); event != nullptr && event->is_number()) {
        step.pauseTime = fromSeconds(reading::roundedValue(*event, "step.pause_at", domains::length, lesson.notices));
    } else if (event != nullptr) {
        step.pauseAt = static_cast<EventKind>(reading::choice(*event, "step.pause_at", eventNames()));
    }
    if (const toml::node* expected = table.get("expect")) {
        step.expectations = readGoals(*expected, "step.expect");
    }
    if (const toml::node* file = table.get("python")) {
        step.python = readInside(lesson.folder, toQString(reading::text(*file, "step.python")));
    }
    if (const toml::node* name = table.get("code_of")) {
        step.codeOf = toQString(reading::text(*name, "step.code_of"));
        const qsizetype earlier = lesson.indexOf(step.codeOf);
        if (earlier < 0 || lesson.steps[earlier].exercise->task() == nullptr) {
            reading::refuse(*name, {Problem::Kind::UnknownName, "step.code_of", step.codeOf.toStdString()});
        }
    }
    if (const toml::node* mode =
            step.shows.contains(u"console") ? &reading::required(table, "step", "redis") : table.get("redis")) {
        step.redisMode = static_cast<redis::ConsumeMode>(reading::choice(*mode, "step.redis", redis::consumeModeNames));
    }
    const toml::node* exercise = table.get("exercise");
    step.exercise = exercise != nullptr ? readExercise(reading::table(*exercise, "step.exercise"), step, lesson.folder)
                                        : std::make_shared<Exercise>();
    return step;
}

/// Returns the lesson's languages.
QStringList readStructure(const QString& toml, Lesson& lesson, const JobReport& report) {
    static constexpr auto known =
        std::to_array<std::string_view>({"format", "number", "languages", "facts", "scenario", "step"});
    const toml::table root = reading::parse(toml);
    reading::requireFormat(root, lessonFormat);
    reading::requireKnownKeys(root, {}, known);
    lesson.number = static_cast<int>(reading::valueOr(root, {}, "number", {ValueKind::Whole, 1, 999}, 999));
    if (const toml::node* facts = root.get("facts")) {
        for (const auto& [name, fact] : reading::table(*facts, "facts")) {
            lesson.facts[toQString(name.str())] =
                reading::value(fact, reading::joined("facts", name.str()), {ValueKind::Number, 0, 1e15});
        }
    }
    readScenarios(reading::table(reading::required(root, {}, "scenario"), "scenario"), lesson, report);
    const auto runs = std::make_shared<LessonRuns>(static_cast<std::size_t>(lesson.scenarios.size()));
    for (const toml::table* table : reading::tables(root, "step")) {
        if (constexpr qsizetype mostSteps = 100; lesson.steps.size() == mostSteps) {
            reading::refuse(*table, {Problem::Kind::TooManyRows, "step", std::to_string(mostSteps)});
        }
        lesson.steps << readStep(*table, lesson);
        lesson.steps.back().runs = runs;
    }
    if (lesson.steps.isEmpty()) {
        reading::refuse(root, {Problem::Kind::MissingKey, "step"});
    }

    QStringList languages = wordsAmong(root, {}, "languages", languageCodes);
    if (languages.isEmpty()) {
        std::ranges::transform(languageCodes, std::back_inserter(languages), toQString);
        languages.removeIf([&lesson](const QString& code) { return !QDir(lesson.folder).exists(code + ".md"); });
    }
    return languages.isEmpty() ? QStringList{"en"} : languages;
}

} // namespace

QString readInside(const QString& folder, const QString& name) {
    const QFileInfo file(QDir(folder).filePath(name));
    const bool isElsewhere =
        file.exists() && (!file.isFile() || file.canonicalPath() != QFileInfo(folder).canonicalFilePath());
    if (isElsewhere || name != file.fileName()) {
        throw InputError({.kind = Problem::Kind::OutsideFolder, .file = file.filePath().toStdString()});
    }
    return inFile(file.filePath(), [&] {
        QString text = readTextFile(file.filePath());
        requireUnicode(file.suffix() == u"toml" ? QString() : text);
        return text;
    });
}

Lesson readLesson(const QString& folder, const JobReport& report) {
    Lesson lesson;
    lesson.folder = folder;
    lesson.id = QDir(QDir(folder).absolutePath()).dirName();
    const QString structure = readInside(folder, "lesson.toml");
    for (const QString& language :
         inFile(QDir(folder).filePath("lesson.toml"), [&] { return readStructure(structure, lesson, report); })) {
        const QString name = language + ".md";
        lesson.texts[language] =
            inFile(QDir(folder).filePath(name), [&] { return parsePassages(readInside(folder, name)); });
        if (const QString guide = "guide." + name; QDir(folder).exists(guide)) {
            lesson.guides[language] = readInside(folder, guide);
        }
    }
    return lesson;
}

Lesson readOwnLesson(const QString& folder, const JobReport& report) {
    Lesson lesson = readLesson(folder, report);
    lesson.id.prepend(ownLessonMark);
    return lesson;
}

Lesson readCheckedOwnLesson(const QString& folder, const JobReport& report) {
    Lesson lesson = readOwnLesson(folder, report);
    lesson.notices = checkLesson(lesson, report);
    if (const auto fault = std::ranges::find_if_not(lesson.notices, &Problem::isNotice);
        fault != lesson.notices.end()) {
        throw InputError(*fault);
    }
    return lesson;
}

void copyLesson(const Lesson& lesson, const QString& language, const QString& folder) {
    static const QRegularExpression languagesLine(R"(^languages\s*=.*\n)", QRegularExpression::MultilineOption);
    const QString kept = (lesson.texts.contains(language) ? language : lesson.texts.firstKey()) + ".md";
    FileBatch batch(folder);
    for (const QString& name :
         QDir(lesson.folder).entryList({"lesson.toml", "*.py", kept, "guide." + kept}, QDir::Files)) {
        QString text = readInside(lesson.folder, name);
        batch.add(name, (name == u"lesson.toml" ? text.remove(languagesLine) : text).toUtf8());
    }
    batch.commit();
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
