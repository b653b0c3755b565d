#include "core/authoring/lesson_edit.h"

#include "core/authoring/passage_edit.h"
#include "core/authoring/structure_edit.h"
#include "core/course/lesson_file.h"
#include "core/course/simulation_result.h"
#include "core/files/file_batch.h"
#include "core/files/scenario_table.h"
#include "core/files/text_file.h"

#include <QDir>
#include <QRegularExpression>

namespace ql {

namespace {

QString scenarioTable(const QString& name, const Scenario& scenario) {
    QString table = "[scenario." + name + "]\n";
    for (const auto& [key, value] : changesBetween({}, scenario)) {
        table += toQString(key) + " = " + toQString(value) + u'\n';
    }
    return table;
}

/// So that the run takes about a quarter of a minute, and shows what happens in it.
QString stagingKeys(const ExerciseDraft& draft) {
    const SimulationResult run(draft.scenario);
    const double speed = std::clamp(std::round(toSeconds(run.end) / 15), 1.0, 1000.0);
    QStringList shows;
    if (run.totals.dead > 0 || run.eventCounts[static_cast<std::size_t>(EventKind::Fail)] > 0) {
        shows << "\"failures\"";
    }
    if (draft.kind == ExerciseDraft::Kind::Number || draft.kind == ExerciseDraft::Kind::Challenge) {
        shows << "\"table\"" << "\"waits\"";
    }
    return "speed = " + QString::number(speed) + u'\n' +
           (shows.isEmpty() ? QString() : "shows = [" + shows.join(u", ") + "]\n");
}

} // namespace

LessonEdit::LessonEdit(QString folder, const QString& language)
    : folder_(std::move(folder)), lesson_(readLesson(source())) {
    languages_ = lesson_.texts.keys();
    language_ = languages_.contains(language) ? language : languages_.front();
}

LessonEdit LessonEdit::blank(const QString& folder, const QString& language) {
    LessonEdit edit;
    edit.folder_ = folder;
    edit.language_ = language;
    edit.languages_ = QStringList{language};
    edit.edited_ = {{"lesson.toml", QString("format = %1\n").arg(lessonFormat)}, {language + ".md", {}}};
    return edit;
}

void LessonEdit::setText(const QString& key, const QString& passage) {
    write({}, key, passage, false);
}

void LessonEdit::put(const DraftChange& change) {
    change.before ? revise(*change.before, change.after) : add(change.after);
}

void LessonEdit::remove(const QString& step) {
    const qsizetype index = indexOf(step);
    editStructure([index](StructureEdit& structure) { structure.removeStep(index); });
    for (const QString& language : std::as_const(languages_)) {
        edit(language + ".md", [&step](const QString& markdown) { return withoutStep(markdown, step); });
    }
    dropScenarioOf(lesson_.steps.takeAt(index));
}

void LessonEdit::swapWithNext(const QString& step) {
    if (const qsizetype index = indexOf(step); index + 1 < lesson_.steps.size()) {
        editStructure([index](StructureEdit& structure) { structure.swapWithNextStep(index); });
        lesson_.steps.swapItemsAt(index, index + 1);
    }
}

void LessonEdit::save() const {
    readLesson(source());
    FileBatch batch(folder_);
    for (const auto& [name, text] : edited_.asKeyValueRange()) {
        batch.add(name, text.toUtf8());
    }
    batch.commit();
}

void LessonEdit::add(const ExerciseDraft& draft) {
    const QString scenario = freeScenarioName(draft.id);
    QString step = "[[step]]\nid = \"" + draft.id + "\"\nscenario = \"" + scenario + "\"\n" + stagingKeys(draft) +
                   (draft.wantsPrediction ? "predict = true\n" : "");
    ExerciseDraft::Keys keys = draft.exerciseKeys();
    step += "exercise.kind = " + keys.take("kind") + u'\n';
    for (const auto& [key, value] : keys.asKeyValueRange()) {
        step += "exercise." + key + " = " + value + u'\n';
    }
    editStructure(
        [&](StructureEdit& structure) { structure.append(scenarioTable(scenario, draft.scenario) + u'\n' + step); });
    const QMap<QString, QString> texts = draft.textsOfItsKind();
    for (const auto& [key, passage] : texts.asKeyValueRange()) {
        write(draft.id, key, passage, true);
    }
}

void LessonEdit::revise(const ExerciseDraft& before, const ExerciseDraft& after) {
    const qsizetype index = indexOf(after.id);
    const ExerciseDraft::Keys old = before.exerciseKeys();
    const ExerciseDraft::Keys keys = after.exerciseKeys();
    const QString scenario = freeScenarioName(after.id);
    editStructure([&](StructureEdit& structure) {
        for (const QString& key : old.keys() + keys.keys()) {
            if (old.value(key) != keys.value(key)) {
                structure.set(index, "exercise." + key, keys.value(key));
            }
        }
        if (before.wantsPrediction != after.wantsPrediction) {
            structure.set(index, "predict", after.wantsPrediction ? "true" : "");
        }
        if (before.scenario != after.scenario) { // Other steps may share the old one.
            structure.append(scenarioTable(scenario, after.scenario));
            structure.set(index, "scenario", u'"' + scenario + u'"');
        }
    });
    for (const QString& key : before.texts.keys() + after.texts.keys()) {
        if (before.texts.value(key) != after.texts.value(key)) {
            write(after.id, key, after.texts.value(key), before.texts.value(key).isEmpty());
        }
    }
    dropScenarioOf(lesson_.steps[index]);
}

/// A text that comes or goes does so in every language, as a lesson needs the same ones in all.
void LessonEdit::write(const QString& step, const QString& key, const QString& passage, bool isNew) {
    for (const QString& language : std::as_const(languages_)) {
        const bool isMissing = isNew && !lesson_.texts.value(language).contains({step, key});
        if (language == language_ || isMissing || (passage.isEmpty() && key != u"text" && key != u"title")) {
            edit(language + ".md", [&](const QString& markdown) { return withPassage(markdown, step, key, passage); });
        }
    }
}

/// Only if nothing uses it, and nothing in it was written by hand.
void LessonEdit::dropScenarioOf(const Step& step) {
    const QString& name = step.scenarioName;
    const auto isNamedIn = [&](const QString& language) {
        return source().read(language + ".md").contains(u'{' + name + u':');
    };
    editStructure([&](StructureEdit& structure) {
        if (!structure.usesScenario(name) && std::ranges::none_of(languages_, isNamedIn) &&
            structure.textOfScenario(name).trimmed() == scenarioTable(name, step.scenario).trimmed()) {
            structure.removeScenario(name);
        }
    });
}

QString LessonEdit::freeScenarioName(const QString& wanted) const {
    QString name = wanted;
    int count = 1;
    while (lesson_.scenarios.contains(name)) {
        name = wanted + QString::number(-++count);
    }
    return name;
}

qsizetype LessonEdit::indexOf(const QString& step) const {
    if (lesson_.indexOf(step) < 0) {
        throw InputError({.kind = Problem::Kind::UnknownName,
                          .key = "step",
                          .found = step.toStdString(),
                          .file = QDir(folder_).filePath("lesson.toml").toStdString()});
    }
    return lesson_.indexOf(step);
}

void LessonEdit::edit(const QString& file, const std::function<QString(const QString&)>& change) {
    const QString text = source().read(file);
    inFile(QDir(folder_).filePath(file), [&] {
        const QString changed = change(text);
        if (changed.toUtf8().size() > limits::fileBytes) {
            throw InputError({Problem::Kind::TooLarge, {}, std::to_string(limits::fileBytes >> 20)});
        }
        if (changed != text) {
            edited_[file] = changed;
        }
    });
}

void LessonEdit::editStructure(const std::function<void(StructureEdit&)>& change) {
    edit("lesson.toml", [&change](const QString& text) {
        StructureEdit structure(text);
        change(structure);
        return structure.text();
    });
}

QString folderNameFor(const QString& title) {
    static const QRegularExpression others(R"([^\p{L}\p{N}]+)");
    const QString words = safeInFileName(title.normalized(QString::NormalizationForm_C).replace(others, " ").trimmed());
    return (words.isEmpty() ? "lesson" : words.toLower().replace(u' ', u'-')) + u'-' + randomTag();
}

} // namespace ql
