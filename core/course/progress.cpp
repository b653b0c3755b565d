#include "core/course/progress.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace ql {

namespace {

constexpr const char* handInMark = "QueueLab hand-in";

constexpr auto flagKeys =
    std::to_array<std::pair<QStringView, bool StepRecord::*>>({{u"seen", &StepRecord::isSeen},
                                                               {u"checked", &StepRecord::isChecked},
                                                               {u"slipped", &StepRecord::hasSlipped},
                                                               {u"solved", &StepRecord::wasSolved},
                                                               {u"review", &StepRecord::needsReview}});

void setNested(QJsonObject& root, const QStringList& path, const QJsonValue& value) {
    QList<QJsonObject> parents{root};
    for (const QString& key : path.first(path.size() - 1)) {
        parents << parents.back().value(key).toObject();
    }
    QJsonValue inner = value;
    for (qsizetype depth = path.size() - 1; depth >= 0; --depth) {
        parents[depth].insert(path[depth], inner);
        inner = parents[depth];
    }
    root = inner.toObject();
}

Answers answersFrom(const QJsonObject& json) {
    Answers answers;
    for (auto answer = json.begin(); answer != json.end(); ++answer) {
        answers[answer.key()] = answer->toString();
    }
    return answers;
}

QJsonObject jsonOf(const Answers& answers) {
    QJsonObject json;
    for (auto answer = answers.begin(); answer != answers.end(); ++answer) {
        json[answer.key()] = *answer;
    }
    return json;
}

AnswerSet workFrom(const QJsonValue& json) {
    return {parseVariantCode(json[u"variant"].toString()).value_or(0), answersFrom(json[u"answers"].toObject())};
}

QJsonObject jsonOf(const AnswerSet& work) {
    return {{"variant", variantCode(work.first)}, {"answers", jsonOf(work.second)}};
}

QJsonObject jsonOf(const SolutionLook& look) {
    QJsonArray before;
    for (const AnswerSet& work : look.before) {
        before << jsonOf(work);
    }
    QJsonObject json{{"before", before}};
    if (look.doubtfulHints > 0) {
        json[u"doubtful_hints"] = look.doubtfulHints;
    }
    return json;
}

int hintsFrom(const QJsonValue& json) {
    return std::clamp(json.toInt(), 0, 100);
}

/// Format 1 did not say when a solution was opened. But only that, or a mistake, made an exercise count as missed.
std::optional<SolutionLook> lookInFormatOne(StepRecord record) {
    const bool isCertain = !record.firstMistake && (record.hasSlipped || record.needsReview);
    if (!isCertain && (!record.hasSlipped || record.hints == 0)) {
        return std::nullopt;
    }
    record.answers.clear();
    if (!record.hasSlipped) { // It was opened for one of the earlier variants.
        record.earlier.clear();
    }
    return SolutionLook{record.allWork(), isCertain ? 0 : record.hints};
}

bool holdsOnly(const QJsonValue& object, const std::function<bool(const QJsonValue&)>& isSound) {
    const QJsonObject entries = object.toObject();
    return (object.isUndefined() || object.isObject()) &&
           std::ranges::all_of(entries.keys(), [&](const QString& key) { return isSound(entries[key]); });
}

/// Saving over a part of the wrong shape would destroy whatever it held.
bool isWellFormed(const QJsonObject& root) {
    const auto isSoundStep = [](const QJsonValue& step) {
        return step.isObject() && holdsOnly(step[u"answers"], &QJsonValue::isString);
    };
    const auto isSoundLesson = [&](const QJsonValue& lesson) {
        return lesson.isObject() && holdsOnly(lesson[u"steps"], isSoundStep);
    };
    return (root[u"format"] == 1 || root[u"format"] == Progress::format) && root[u"name"].isString() &&
           holdsOnly(root[u"lessons"], isSoundLesson);
}

Place placeOfVersion(const Place& place, const QString& version) {
    return {place.lesson, place.step + u'@' + version};
}

} // namespace

Progress::Progress(const QString& name) : root_{{"format", format}, {"name", name}} {}

Progress Progress::fromJson(const QByteArray& json) {
    Progress progress({});
    progress.root_ = QJsonDocument::fromJson(json).object();
    if (const int found = progress.root_.value(u"format").toInt(); found > format) {
        throw InputError({Problem::Kind::NewerFormat, "format", std::to_string(found)});
    }
    if (!isWellFormed(progress.root_)) {
        throw InputError({Problem::Kind::Damaged});
    }
    if (progress.root_.value(u"format") == 1) {
        progress.upgradeFormatOne();
    }
    return progress;
}

void Progress::upgradeFormatOne() {
    root_[u"format"] = format;
    for (const QString& lesson : lessonIds()) {
        // Each lesson is written back once, since that copies all its steps.
        QJsonObject steps = root_.value(u"lessons")[lesson][u"steps"].toObject();
        bool hasChanged = false;
        for (const QString& step : steps.keys()) {
            if (const auto look = lookInFormatOne(record({lesson, step}))) {
                setNested(steps, {step, "solution"}, jsonOf(*look));
                hasChanged = true;
            }
        }
        if (hasChanged) {
            setNested(root_, {"lessons", lesson, "steps"}, steps);
        }
    }
}

QByteArray Progress::toJson() const {
    return QJsonDocument(root_).toJson();
}

QByteArray Progress::toHandIn(const QString& name, const QString& language) const {
    return QJsonDocument(QJsonObject{{"about", handInMark},
                                     {"format", format},
                                     {"name", name},
                                     {"language", language},
                                     {"lessons", root_[u"lessons"].toObject()}})
        .toJson();
}

Progress Progress::fromHandIn(const QString& text) {
    if (!text.contains(QLatin1String(handInMark))) {
        throw InputError({Problem::Kind::NotAHandIn});
    }
    return fromJson(text.toUtf8());
}

QString Progress::name() const {
    return root_[u"name"].toString();
}

StepRecord Progress::record(const Place& place) const {
    const QJsonValue stored = root_[u"lessons"][place.lesson][u"steps"][place.step];
    StepRecord record;
    for (const auto& [key, flag] : flagKeys) {
        record.*flag = stored[key].toBool();
    }
    record.variant = parseVariantCode(stored[u"variant"].toString()).value_or(0);
    record.version = stored[u"version"].toString();
    record.hints = hintsFrom(stored[u"hints"]);
    record.earlierHints = hintsFrom(stored[u"earlier_hints"]);
    record.code = stored[u"code"].isString() ? std::optional(stored[u"code"].toString()) : std::nullopt;
    record.answers = answersFrom(stored[u"answers"].toObject());
    const QJsonObject earlier = stored[u"earlier"].toObject();
    for (auto entry = earlier.begin(); entry != earlier.end(); ++entry) {
        record.earlier[parseVariantCode(entry.key()).value_or(0)] = answersFrom(entry->toObject());
    }
    if (const QJsonValue mistake = stored[u"first_mistake"]; mistake.isObject()) {
        record.firstMistake = workFrom(mistake);
    }
    if (const QJsonValue look = stored[u"solution"]; look.isObject()) {
        record.solution = SolutionLook{{}, hintsFrom(look[u"doubtful_hints"])};
        for (const QJsonArray before = look[u"before"].toArray(); const auto& work : before) {
            record.solution->before << workFrom(work);
        }
    }
    return record;
}

void Progress::setRecord(const Place& place, const StepRecord& record) {
    QJsonObject stored{
        {"variant", variantCode(record.variant)}, {"hints", record.hints}, {"answers", jsonOf(record.answers)}};
    for (auto entry = record.earlier.begin(); entry != record.earlier.end(); ++entry) {
        setNested(stored, {"earlier", variantCode(entry.key())}, jsonOf(*entry));
    }
    for (const auto& [key, flag] : flagKeys) {
        stored[key] = record.*flag;
    }
    if (record.firstMistake) {
        stored[u"first_mistake"] = jsonOf(*record.firstMistake);
    }
    if (record.solution) {
        stored[u"solution"] = jsonOf(*record.solution);
    }
    if (record.earlierHints > 0) {
        stored[u"earlier_hints"] = record.earlierHints;
    }
    if (record.code) {
        stored[u"code"] = *record.code;
    }
    if (!record.version.isEmpty()) {
        stored[u"version"] = record.version;
    }
    setNested(root_, {"lessons", place.lesson, "steps", place.step}, stored);
}

StepRecord Progress::recordIn(const Place& place, const QString& version) const {
    StepRecord latest = record(place);
    if (version.isEmpty() || latest.version.isEmpty() || latest.version == version) {
        latest.version = version;
        return latest;
    }
    StepRecord wanted = record(placeOfVersion(place, version));
    if (wanted.version != version) {
        wanted.version = version;
        wanted.variant = latest.variant;
        wanted.code = latest.code;
    }
    if (latest.solution && !wanted.solution) { // As with new numbers, the way to the answer has been seen.
        wanted.solution = SolutionLook{wanted.allWork(), latest.solution->doubtfulHints};
    }
    return wanted;
}

void Progress::useVersion(const Place& place, const QString& version) {
    const StepRecord latest = record(place);
    if (version.isEmpty() || latest.version == version) {
        return;
    }
    setRecord(place, recordIn(place, version));
    if (!latest.version.isEmpty() && !latest.allWork().isEmpty()) {
        setRecord(placeOfVersion(place, latest.version), latest);
    }
}

QList<StepRecord> Progress::otherVersions(const Place& place) const {
    const QString prefix = placeOfVersion(place, {}).step;
    const QString latest = prefix + record(place).version;
    const QStringList steps = root_[u"lessons"][place.lesson][u"steps"].toObject().keys();
    QList<StepRecord> records;
    for (const QString& step : steps) {
        if (step.startsWith(prefix) && step != latest) {
            if (const StepRecord other = record({place.lesson, step}); step == prefix + other.version) {
                records << other;
            }
        }
    }
    return records;
}

Place Progress::lastPlace(const QString& lesson) const {
    const QString chosen = lesson.isEmpty() ? root_[u"last_lesson"].toString() : lesson;
    return {chosen, root_[u"lessons"][chosen][u"last_step"].toString()};
}

void Progress::setLastPlace(const Place& place) {
    root_[u"last_lesson"] = place.lesson;
    setNested(root_, {"lessons", place.lesson, "last_step"}, place.step);
}

void Progress::merge(const Progress& before, const Progress& after) {
    const auto stepsIn = [](const Progress& progress, const QString& lesson) {
        return progress.root_[u"lessons"][lesson][u"steps"].toObject();
    };
    for (const QString& lesson : after.lessonIds()) {
        const QJsonObject own = stepsIn(*this, lesson);
        const QJsonObject old = stepsIn(before, lesson);
        const QJsonObject changed = stepsIn(after, lesson);
        for (const QString& step : changed.keys()) {
            const Place place{lesson, step};
            if (own[step] == changed[step]) {
                continue;
            }
            if (!own.contains(step) || own[step] == old[step]) {
                setNested(root_, {"lessons", lesson, "steps", step}, changed[step]);
            } else if (changed[step] != old[step]) {
                const StepRecord latest = after.record(place);
                useVersion(place, latest.version);
                setRecord(place, mergedRecord(record(place), before.recordIn(place, latest.version), latest));
            }
        }
        if (const Place last = after.lastPlace(lesson); last != before.lastPlace(lesson)) {
            setNested(root_, {"lessons", lesson, "last_step"}, last.step);
        }
    }
    if (const Place last = after.lastPlace(); last != before.lastPlace() && !last.lesson.isEmpty()) {
        root_[u"last_lesson"] = last.lesson;
    }
}

qsizetype Progress::stepsDone(const Lesson& lesson) const {
    return std::ranges::count_if(lesson.steps,
                                 [&](const Step& step) { return record({lesson.id, step.id}).isDone(step); });
}

} // namespace ql
