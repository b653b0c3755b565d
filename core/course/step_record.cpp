#include "core/course/step_record.h"

namespace ql {

namespace {

Answers answersTo(const StepRecord& record, Variant variant) {
    return variant == record.variant ? record.answers : record.earlier.value(variant);
}

} // namespace

QList<AnswerSet> StepRecord::allWork() const {
    QList<AnswerSet> all{{variant, answers}};
    for (auto entry = earlier.begin(); entry != earlier.end(); ++entry) {
        all.emplaceBack(entry.key(), *entry);
    }
    if (firstMistake && !all.contains(*firstMistake)) {
        all << *firstMistake;
    }
    all.removeIf([](const AnswerSet& work) { return work.second.isEmpty(); });
    return all;
}

bool StepRecord::hasOpenedSolution(int hintCount) const {
    return solution && (solution->doubtfulHints == 0 || solution->doubtfulHints > hintCount);
}

void StepRecord::noteFirstTry(AnswerStatus status) {
    if (solution) {
        return;
    }
    if (!firstMistake && !wasSolved && status == AnswerStatus::Mistaken) {
        firstMistake.emplace(variant, answers);
    } else if (firstMistake && firstMistake->first == variant) {
        for (auto answer = answers.cbegin(); answer != answers.cend(); ++answer) {
            if (QString& first = firstMistake->second[answer.key()]; first.trimmed().isEmpty()) {
                first = *answer;
            }
        }
    }
}

void StepRecord::noteCheck(AnswerStatus status) {
    isChecked = true;
    noteFirstTry(status);
    hasSlipped = hasSlipped || status == AnswerStatus::Mistaken;
    wasSolved = wasSolved || status == AnswerStatus::Solved;
    needsReview = hasSlipped || (needsReview && status != AnswerStatus::Solved);
}

void StepRecord::noteSolutionShown(int hintCount) {
    if (!hasOpenedSolution(hintCount)) {
        solution = SolutionLook{allWork()};
    }
    if (!isChecked || hasSlipped || !wasSolved) {
        hasSlipped = true;
        needsReview = true;
    }
}

void StepRecord::switchTo(Variant newVariant) {
    if (!answers.isEmpty()) {
        earlier[variant] = answers;
    }
    answers = earlier.take(newVariant);
    variant = newVariant;
}

void StepRecord::beginAfresh(Variant newVariant) {
    if (newVariant == variant) {
        answers.clear();
    }
    switchTo(newVariant);
    earlierHints = std::max(earlierHints, std::exchange(hints, 0));
    isChecked = false;
    hasSlipped = false;
}

StepRecord mergedRecord(StepRecord record, const StepRecord& before, const StepRecord& after) {
    const bool isAtWork = after.variant != before.variant || after.answers != before.answers;
    const Variant current = isAtWork ? after.variant : record.variant;
    for (const Variant variant : after.earlier.keys() + QList{after.variant}) {
        const Answers old = answersTo(before, variant);
        const Answers changed = answersTo(after, variant);
        record.switchTo(variant);
        for (const QString& key : old.keys() + changed.keys()) {
            if (!changed.contains(key)) {
                record.answers.remove(key);
            } else if (!old.contains(key) || old[key] != changed[key]) {
                record.answers[key] = changed[key];
            }
        }
    }
    record.switchTo(current);
    const auto take = [&](auto field) { record.*field = after.*field != before.*field ? after.*field : record.*field; };
    for (const auto flag : {&StepRecord::isSeen, &StepRecord::isChecked, &StepRecord::hasSlipped,
                            &StepRecord::wasSolved, &StepRecord::needsReview}) {
        take(flag);
    }
    take(&StepRecord::code);
    take(&StepRecord::hints);
    take(&StepRecord::earlierHints);
    if (!record.firstMistake || record.firstMistake == before.firstMistake) {
        record.firstMistake = after.firstMistake ? after.firstMistake : record.firstMistake;
    }
    if (after.solution && (!record.solution || record.solution->doubtfulHints > after.solution->doubtfulHints)) {
        record.solution = after.solution;
    }
    record.isChecked = isAtWork ? after.isChecked : record.isChecked;
    return record;
}

} // namespace ql
