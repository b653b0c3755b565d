#include "core/authoring/exercise_draft.h"

#include "core/course/lesson_file.h"
#include "core/files/scenario_file.h"
#include "core/files/toml_reading.h"
#include "core/model/feasibility.h"

#include <QJsonArray>
#include <QRandomGenerator>

#include <cmath>

namespace ql {

namespace {

using DraftKind = ExerciseDraft::Kind;

constexpr auto draftKindNames = std::to_array<std::string_view>(
    {"backlog", "workers", "utilisation", "number", "choice", "order", "challenge", "other"});

DraftKind draftKindNamed(std::string_view name) {
    return static_cast<DraftKind>(std::ranges::find(draftKindNames.begin(), draftKindNames.end() - 1, name) -
                                  draftKindNames.begin());
}

QString draftValue(const QString& text) {
    std::ostringstream out;
    out << toml::toml_formatter(toml::value<std::string>(text.toStdString()),
                                toml::format_flags::allow_unicode_strings);
    return QString::fromStdString(out.str());
}

QString draftValue(double number) {
    return QString::number(number, 'f', QLocale::FloatingPointShortest);
}

QString draftValue(Count count) {
    return QString::number(count);
}

QString draftList(const auto& items) {
    QStringList values;
    for (const auto& item : items) {
        values << draftValue(item);
    }
    return u'[' + values.join(u", ") + u']';
}

/// Numbers near the scenario's own. A list of rates stays, as `vary` cannot change one.
QString variationsNear(const Scenario& scenario) {
    QStringList entries;
    const auto vary = [&](std::string_view key, std::initializer_list<double> factors) {
        const Setting& setting = *findSetting(key);
        const double own = setting.get(scenario).value_or(0);
        QList<double> values;
        for (const double factor : factors) {
            const double value = own < 5 && setting.domain.kind == ValueKind::Rate ? std::round(own * factor * 10) / 10
                                                                                   : std::round(own * factor);
            if (value > 0 && setting.domain.contains(value) && !values.contains(value)) {
                values << value;
            }
        }
        if (values.size() > 1) {
            entries << draftValue(toQString(key)) + " = " + draftList(values);
        }
    };
    vary("workers.per_minute", {0.8, 0.87, 0.93, 1, 1.07, 1.13, 1.2});
    vary("orders.waiting", {0.8, 1, 1.2});
    if (scenario.orders.schedule.empty()) {
        vary(orderRateKey, {0.9, 1, 1.1});
    }
    return "{ " + entries.join(u", ") + " }";
}

ExerciseDraft::Keys keysOfANumber(const ExerciseDraft& draft) {
    ExerciseDraft::Keys keys;
    if (draft.figure) {
        keys["answer"] = draftValue("{result." + toQString(nameOf(*draft.figure)) + u'}');
    }
    if (draft.figure && isTime(*draft.figure)) { // The window shows times in whole seconds.
        keys.insert({{"unit", "\"seconds\""}, {"tolerance", "1"}});
    }
    if (draft.varies == true) {
        keys["vary"] = variationsNear(draft.scenario);
    }
    return keys;
}

bool isAsWritten(const toml::table& exercise, const ExerciseDraft& draft, const QString& key) {
    const toml::table written = reading::parse("value = " + draft.exerciseKeys().value(key));
    return exercise[key.toStdString()] && toml::table{{"value", *exercise.get(key.toStdString())}} == written;
}

void readFigure(const toml::table& exercise, ExerciseDraft& draft) {
    const char* key = draft.kind == DraftKind::Number ? "answer" : "goal";
    for (std::size_t index = 0; index < metricCount; ++index) {
        draft.figure = static_cast<Metric>(index);
        draft.limit = exercise["goal"][nameOf(*draft.figure)]["max"].value_or(0.0);
        if (isAsWritten(exercise, draft, key)) {
            return;
        }
    }
    draft.figure.reset();
}

void readExerciseKeys(const toml::table& exercise, ExerciseDraft& draft) {
    const bool isBeyondUs = exercise.contains("also") || exercise.contains("code");
    draft.kind = isBeyondUs ? DraftKind::Other : draftKindNamed(exercise["kind"].value_or(std::string_view()));
    if (draft.kind == DraftKind::Choice) {
        draft.options = reading::names(exercise.get("options"), {});
        draft.answer = toQString(exercise["answer"].value_or(std::string_view()));
    } else if (draft.kind == DraftKind::Order) {
        draft.lines = reading::names(exercise.get("lines"), {});
    } else if (draft.kind == DraftKind::Workers || draft.kind == DraftKind::Utilisation) {
        draft.workers.clear();
        for (const toml::node* count : reading::items(exercise.get("workers"), {})) {
            draft.workers << count->value_or(Count{1});
        }
    } else if (draft.kind == DraftKind::Number || draft.kind == DraftKind::Challenge) {
        readFigure(exercise, draft);
    }
    if (draft.kind == DraftKind::Number && !isAsWritten(exercise, draft, "vary")) {
        draft.varies = exercise.contains("vary") ? std::nullopt : std::optional(false);
    }
}

} // namespace

ExerciseDraft ExerciseDraft::from(Scenario scenario) {
    return {.id = "exercise-" + randomTag(), .scenario = fitForALesson(std::move(scenario))};
}

ExerciseDraft ExerciseDraft::from(const LessonSource& source, const QString& step, const QString& language) {
    const Lesson lesson = readLesson(source);
    const qsizetype index = lesson.indexOf(step);
    if (index < 0) {
        throw InputError({.kind = Problem::Kind::UnknownName, .key = "step", .found = step.toStdString()});
    }
    ExerciseDraft draft{.id = step, .kind = Kind::Other, .scenario = lesson.steps[index].scenario};
    draft.wantsPrediction = lesson.steps[index].wantsPrediction;
    const Passages passages = lesson.texts.value(language, lesson.texts.first());
    for (const auto& [place, passage] : passages.asKeyValueRange()) {
        if (place.first == step) {
            draft.texts[place.second] = passage.text;
        }
    }
    const toml::table root = reading::parse(source.read("lesson.toml"));
    if (const toml::table* exercise = root["step"][static_cast<std::size_t>(index)]["exercise"].as_table()) {
        readExerciseKeys(*exercise, draft);
    }
    return draft;
}

ExerciseDraft ExerciseDraft::from(const QJsonObject& json) {
    ExerciseDraft draft{.id = json[u"id"].toString(),
                        .kind = draftKindNamed(json[u"kind"].toString().toStdString()),
                        .scenario = parseScenario(json[u"scenario"].toString()),
                        .wantsPrediction = json[u"predict"].toBool(),
                        .workers = {},
                        .figure = findMetric(json[u"figure"].toString().toStdString()),
                        .varies = json[u"vary"].isBool() ? std::optional(json[u"vary"].toBool()) : std::nullopt,
                        .limit = json[u"limit"].toDouble(),
                        .options = json[u"options"].toVariant().toStringList(),
                        .answer = json[u"answer"].toString(),
                        .lines = json[u"lines"].toVariant().toStringList()};
    for (const QJsonValueConstRef count : json[u"workers"].toArray()) {
        draft.workers << count.toInt(1);
    }
    const QJsonObject stored = json[u"texts"].toObject();
    for (const QString& key : stored.keys()) {
        draft.texts[key] = stored[key].toString();
    }
    if (draft.id.isEmpty() || draft.workers.isEmpty()) {
        throw InputError({Problem::Kind::Damaged});
    }
    return draft;
}

QJsonObject ExerciseDraft::toJson() const {
    QJsonObject stored;
    for (const auto& [key, text] : texts.asKeyValueRange()) {
        stored[key] = text;
    }
    QJsonArray rows;
    for (const Count count : workers) {
        rows << static_cast<qint64>(count);
    }
    return {{"id", id},
            {"kind", toQString(draftKindNames[static_cast<std::size_t>(kind)])},
            {"scenario", formatScenario(scenario)},
            {"texts", stored},
            {"predict", wantsPrediction},
            {"workers", rows},
            {"figure", figure ? toQString(nameOf(*figure)) : QString()},
            {"vary", varies ? QJsonValue(*varies) : QJsonValue()},
            {"limit", limit},
            {"options", QJsonArray::fromStringList(options)},
            {"answer", answer},
            {"lines", QJsonArray::fromStringList(lines)}};
}

ExerciseDraft::Keys ExerciseDraft::exerciseKeys() const {
    Keys keys;
    if (kind == Kind::Workers || kind == Kind::Utilisation) {
        keys = {{"workers", draftList(workers)}};
    } else if (kind == Kind::Number) {
        keys = keysOfANumber(*this);
    } else if (kind == Kind::Choice) {
        keys = {{"options", draftList(options)}, {"answer", draftValue(answer)}};
    } else if (kind == Kind::Order) {
        keys = {{"lines", draftList(lines)}};
    } else if (kind == Kind::Challenge && figure) {
        keys = {{"goal", "{ " + toQString(nameOf(*figure)) + ".max = " + draftValue(limit) + " }"},
                {"adjust", "[\"workers.count\"]"},
                {"fewest_workers", "true"}};
    }
    keys["kind"] = draftValue(toQString(draftKindNames[static_cast<std::size_t>(kind)]));
    return keys;
}

QMap<QString, QString> ExerciseDraft::textsOfItsKind() const {
    QMap<QString, QString> used = texts;
    for (const QString& name :
         (kind == Kind::Choice ? QStringList() : options) + (kind == Kind::Order ? QStringList() : lines)) {
        used.remove(name);
        used.remove(name + ".why");
    }
    if (kind == Kind::Choice) {
        used.remove("solved");
    }
    if (kind != Kind::Number) {
        used.remove("column.answer");
    }
    return used;
}

Scenario fitForALesson(Scenario scenario) {
    using Kind = Command::Kind;
    const auto becomesASetting = [&scenario](const Action& action) {
        const auto& [kind, value, letters] = action.command;
        if (action.at > std::chrono::milliseconds{1}) { // The window stamps an action with the next millisecond.
            return false;
        }
        if (kind == Kind::SetWorkers) {
            scenario.workers.count = value;
        } else if (kind == Kind::SetWorkerRate) {
            scenario.workers.rate = {value};
        } else if (kind == Kind::SetOrderRate) {
            scenario.orders.schedule.clear();
            scenario.orders.steadyRate = {value};
        }
        return kind == Kind::SetWorkers || kind == Kind::SetWorkerRate || kind == Kind::SetOrderRate;
    };
    for (const Action& action : std::exchange(scenario.actions, {})) {
        if (!becomesASetting(action)) {
            scenario.actions.push_back(action);
        }
    }
    scenario.title.clear();
    scenario.description.clear();
    if (findEndlessness(scenario)) {
        scenario.minutes = std::max<Count>(10, std::ssize(scenario.orders.schedule));
    }
    return scenario;
}

QString randomTag() {
    return QString::number(QRandomGenerator::global()->bounded(36 * 36 * 36, 36 * 36 * 36 * 36), 36);
}

} // namespace ql
