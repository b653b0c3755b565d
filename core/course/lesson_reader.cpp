#include "core/course/exercise_keys.h"
#include "core/course/lesson_file.h"
#include "core/course/lesson_runs.h"
#include "core/course/lesson_versions.h"
#include "core/files/file_batch.h"
#include "core/files/scenario_file.h"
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
        reading::refuse(name, {Problem::Kind::UnknownName, key, reading::text(name, key),
                               reading::nearestName(toQString(reading::text(name, key)), lesson.scenarios.keys())});
    }
    return *found;
}

/// The advice for a scenario's own file names tables that a lesson does not have.
Problem insideLesson(Problem problem, const QString& name, const toml::table& table) {
    using Kind = Problem::Kind;
    if (problem.kind == Kind::MisplacedKey) {
        problem.kind = Kind::UnknownKey;
        problem.suggestion = reading::joined(problem.suggestion, problem.key.substr(problem.key.find('.') + 1));
    } else if (problem.kind == Kind::NotATable || problem.kind == Kind::NotATableList) {
        problem.key = "scenario." + name.toStdString() + '.' + problem.key;
    }
    problem.line = problem.line > 0 ? problem.line : reading::lineOf(table);
    return problem;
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
        if (const std::string above = base != nullptr ? reading::text(*base, "scenario.base") : std::string();
            base != nullptr && all.contains(above) && !lesson.scenarios.contains(toQString(above))) {
            reading::refuse(*base, {Problem::Kind::BaseBelow, name.toStdString(), above});
        }
        const Scenario start = base != nullptr ? scenarioNamed(lesson, *base, "scenario.base") : Scenario{};
        try {
            lesson.scenarios[name] = scenarioFrom(*table, Ending::Required, lesson.notices, start);
        } catch (const InputError& error) {
            throw InputError(insideLesson(error.problem(), name, *table));
        }
    }
}

void requireNoSettings(const toml::table& step) {
    for (const Setting& setting : settings()) {
        if (const toml::node* node = step.at_path(setting.key).node()) {
            reading::refuse(*node, {Problem::Kind::MisplacedKey,
                                    std::string(setting.key),
                                    {},
                                    "scenario." + step["scenario"].value_or(std::string("…"))});
        }
    }
}

/// The same for any layout of the file and any order of its keys.
// NOLINTNEXTLINE(misc-no-recursion): as deep as an exercise that has been read.
QString canonicalTextOf(const toml::node& node) {
    QStringList items;
    if (const toml::table* table = node.as_table()) {
        for (const auto& [name, value] : *table) {
            items << toQString(name.str()) + u'=' + canonicalTextOf(value);
        }
    } else if (const toml::array* list = node.as_array()) {
        for (const toml::node& item : *list) {
            items << canonicalTextOf(item);
        }
    } else if (node.is_number()) {
        items << QString::number(node.value_or(0.0), 'g', 15);
    } else if (node.is_boolean()) {
        items << QString(node.value_or(false) ? "true" : "false");
    } else {
        items << toQString(node.value_or(std::string_view()));
    }
    return u'[' + items.join(u',') + u']';
}

QString versionOfStep(const toml::table& table, const Scenario& scenario) {
    QString text = formatScenario(scenario);
    for (const char* key : {"exercise", "pause_at"}) {
        if (const toml::node* node = table.get(key)) {
            text += canonicalTextOf(*node);
        }
    }
    return digestOf(text);
}

Step readStep(const toml::table& table, Lesson& lesson, const LessonSource& source) {
    static constexpr auto known =
        std::to_array<std::string_view>({"id", "scenario", "speed", "highlight", "controls", "shows", "pause_at",
                                         "predict", "expect", "python", "code_of", "redis", "exercise"});
    requireNoSettings(table);
    reading::requireKnownKeys(table, "step", known);
    Step step;
    const toml::node& id = reading::required(table, "step", "id");
    step.id = toQString(reading::text(id, "step.id"));
    if (step.id.isEmpty() || lesson.indexOf(step.id) >= 0) {
        reading::refuse(id, {Problem::Kind::RepeatedStep, "step.id", step.id.toStdString()});
    }
    step.line = reading::lineOf(table);
    step.scenario = scenarioNamed(lesson, reading::required(table, "step", "scenario"), "step.scenario");
    step.scenarioName = toQString(table["scenario"].value_or(std::string_view()));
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
        step.python = source.read(toQString(reading::text(*file, "step.python")));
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
    step.exercise = exercise != nullptr ? readExercise(reading::table(*exercise, "step.exercise"), step, source)
                                        : std::make_shared<Exercise>();
    if (lesson.isOwn() && step.isMarked()) {
        step.version = versionOfStep(table, step.scenario);
    }
    return step;
}

/// Returns the lesson's languages.
QStringList readStructure(const LessonSource& source, Lesson& lesson, const JobReport& report) {
    static constexpr auto known =
        std::to_array<std::string_view>({"format", "number", "languages", "facts", "scenario", "step"});
    const toml::table root = reading::parse(source.read("lesson.toml"));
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
        lesson.steps << readStep(*table, lesson, source);
        lesson.steps.back().runs = runs;
    }
    if (lesson.steps.isEmpty()) {
        reading::refuse(root, {Problem::Kind::MissingKey, "step"});
    }

    QStringList languages = wordsAmong(root, {}, "languages", languageCodes);
    if (languages.isEmpty()) {
        std::ranges::transform(languageCodes, std::back_inserter(languages), toQString);
        languages.removeIf([&source](const QString& code) { return !source.has(code + ".md"); });
    }
    return languages.isEmpty() ? QStringList{"en"} : languages;
}

std::vector<Problem> requireNoFault(const Lesson& lesson, const JobReport& report) {
    std::vector<Problem> problems = checkLesson(lesson, report);
    if (const auto fault = std::ranges::find_if_not(problems, &Problem::isNotice); fault != problems.end()) {
        throw InputError(*fault);
    }
    return problems;
}

Lesson readLessonAs(const QString& id, const LessonSource& source, const JobReport& report) {
    Lesson lesson;
    lesson.folder = source.path();
    lesson.id = id;
    const QDir folder(source.path());
    for (const QString& language :
         inFile(folder.filePath("lesson.toml"), [&] { return readStructure(source, lesson, report); })) {
        const QString name = language + ".md";
        lesson.texts[language] = inFile(folder.filePath(name), [&] { return parsePassages(source.read(name)); });
        if (const QString guide = "guide." + name; source.has(guide)) {
            lesson.guides[language] = source.read(guide);
        }
    }
    return lesson;
}

} // namespace

bool isLessonPath(const QString& path) {
    return isLessonPack(path) || QDir(path).exists("lesson.toml");
}

Lesson readLesson(const LessonSource& source, const JobReport& report) {
    return readLessonAs(source.name(), source, report);
}

Lesson readOwnLesson(const LessonSource& source, const JobReport& report) {
    return readLessonAs(ownLessonMark.toString() + source.name(), source, report);
}

Lesson readLesson(const QString& folder, const JobReport& report) {
    return readLesson(LessonSource(folder), report);
}

Lesson readOwnLesson(const QString& folder, const JobReport& report) {
    return readOwnLesson(LessonSource(folder), report);
}

Lesson readCheckedOwnLesson(const QString& folder, const JobReport& report) {
    Lesson lesson = readOwnLesson(folder, report);
    lesson.notices = requireNoFault(lesson, report);
    return lesson;
}

QByteArray packLesson(const QString& folder, const JobReport& report) {
    const LessonSource source(folder);
    const Lesson lesson = readLesson(source, report);
    requireNoFault(lesson, report);
    LessonPack pack{source.name(), QDateTime::currentDateTimeUtc(), source.filesRead()};
    for (const QString& language : lesson.guides.keys()) {
        pack.files.remove("guide." + language + ".md");
    }
    return inFile(folder, [&pack] { return pack.toJson(); });
}

void copyLesson(const Lesson& lesson, const QString& language, const QString& folder) {
    static const QRegularExpression languagesLine(R"(^languages\s*=.*\n)", QRegularExpression::MultilineOption);
    const QString kept = (lesson.texts.contains(language) ? language : lesson.texts.firstKey()) + ".md";
    FileBatch batch(folder);
    const LessonSource source(lesson.folder);
    for (const QString& name : source.fileNames()) {
        if (QDir::match({"lesson.toml", "*.py", kept, "guide." + kept}, name)) {
            QString text = source.read(name);
            batch.add(name, (name == u"lesson.toml" ? text.remove(languagesLine) : text).toUtf8());
        }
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
