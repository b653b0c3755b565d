#pragma once

#include "core/authoring/exercise_draft.h"

#include "core/course/nouns.h"

namespace ql {

class LessonRuns;

/// The draft with the texts that QueueLab offers for its kind, numbers and nouns, in the current language. A choice
/// also has its answer, and a challenge its limit.
ExerciseDraft offerFor(ExerciseDraft draft, LessonRuns& runs);
/// Whatever in the draft is still as it was offered follows the new offer. What the teacher has changed stays.
void followOffer(ExerciseDraft& draft, const ExerciseDraft& old, const ExerciseDraft& fresh);

/// Of a finished run.
QString figureLabel(Metric figure);
/// They do not inflect, so every offered sentence has them as its subject or before a colon.
Nouns nounsOfDraft(const ExerciseDraft& draft);
/// The numbers that a text can have in it, as names and labels.
QList<std::pair<QString, QString>> numbersToInsert(const ExerciseDraft& draft);
/// Its main numbers, in one line.
QString numbersSummary(const ExerciseDraft& draft);

} // namespace ql
