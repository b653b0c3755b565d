#include "core/teaching/paper.h"

#include "core/course/exercise.h"
#include "core/course/exercises/number.h"

#include <QRandomGenerator>

namespace ql {

namespace {

constexpr QStringView paperPrefix = u"sheet.";

Lesson wordedForPaper(Lesson lesson) {
    for (Passages& passages : lesson.texts) {
        const Passages written = passages;
        for (auto entry = written.begin(); entry != written.end(); ++entry) {
            if (const auto& [step, key] = entry.key(); key.startsWith(paperPrefix) && !entry->text.isEmpty()) {
                passages[{step, key.sliced(paperPrefix.size())}] = *entry;
            }
        }
    }
    return lesson;
}

bool hasPaperWording(const Lesson& lesson, const Step& step, const QString& key) {
    return !lesson.text(lesson.texts.firstKey(), step.id, paperPrefix.toString() + key).isEmpty();
}

} // namespace

QList<PaperExercise> exercisesOnPaper(const Lesson& lesson) {
    constexpr int pointsOfOpenQuestion = 3;
    const auto worded = std::make_shared<const Lesson>(wordedForPaper(lesson));
    QList<PaperExercise> exercises;
    for (const Step& step : worded->steps) {
        if (!step.codeOf.isEmpty()) { // It asks about a program that only the window has.
            continue;
        }
        if (isKeptOffPaper(lesson, step)) {
            continue;
        }
        render(
            Attempt(step).question(),
            [&](const Table& table) {
                // A point for each cell would let one table outweigh all the other questions.
                const auto rows = std::ranges::count_if(
                    table.rows, [](const Row& row) { return std::ranges::any_of(row.cells, &Cell::isAsked); });
                exercises.append({worded, &step, std::clamp(static_cast<int>(rows), 1, mostPaperPoints)});
            },
            [&](const OrderQuestion&) { exercises.append({worded, &step}); },
            [&](const ChoiceQuestion&) { exercises.append({worded, &step}); },
            [&](const AppOnly&) {
                if (hasPaperWording(lesson, step, "text") && hasPaperWording(lesson, step, "solution")) {
                    exercises.append({worded, &step, pointsOfOpenQuestion, true});
                }
            });
    }
    return exercises;
}

bool isKeptOffPaper(const Lesson& lesson, const Step& step) {
    return lesson.isOwn() && !hasPaperWording(lesson, step, "text") && asksWhatOnlyItsRunShows(step);
}

int unguessableSet() {
    return QRandomGenerator::system()->bounded(mostPaperSets / 10 + 1, mostPaperSets);
}

int Paper::totalPoints() const {
    int total = 0;
    for (const PaperExercise& exercise : exercises) {
        total += exercise.points;
    }
    return total;
}

QList<const Lesson*> Paper::lessons() const {
    QList<const Lesson*> all;
    for (const PaperExercise& exercise : exercises) {
        if (!all.contains(exercise.lesson.get())) {
            all << exercise.lesson.get();
        }
    }
    return all;
}

QList<const Step*> Paper::briefingsFor(qsizetype exercise) const {
    const Lesson& lesson = *exercises[exercise].lesson;
    const Step* step = lesson.steps.constData();
    for (const PaperExercise& earlier : exercises.first(exercise)) {
        step = earlier.lesson.get() == &lesson ? std::max(step, earlier.step) : step;
    }
    QList<const Step*> briefings;
    for (; step < exercises[exercise].step; ++step) {
        const bool isWanted = step == &lesson.steps.front() || (!isTest && hasPaperWording(lesson, *step, "text"));
        if (isWanted && !step->isMarked() && !hasPaperWording(lesson, *step, "solution")) {
            briefings << step;
        }
    }
    return briefings;
}

} // namespace ql
