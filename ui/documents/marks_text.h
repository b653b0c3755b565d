#pragma once

#include "core/teaching/gradebook.h"

/// A class's marks in the current language, as plain text.
namespace ql {

struct Theme;
struct Tone;

/// Such as "2.6 Add workers".
QString exerciseName(const MarkedExercise& exercise);
QString pointsText(double points);
/// Such as "7.5 of 8".
QString pointsText(double points, int most);
QString basisText(Grading::Basis basis);
/// The grade, the per cent and the points.
QString totalText(const Gradebook& book, std::size_t student);
QString flagText(const StudentFlag& flag);
QStringList flagTexts(const Gradebook& book, std::size_t student);
QString remarkText(const ClassMarks::Remark& remark);
/// What a student who made the slip has got wrong, said to the teacher.
QString diagnosisText(const MarkedExercise& exercise, const QString& slipKey);

/// The colour that goes with a share of the points.
const Tone& toneOfShare(double share, const Theme& theme);

} // namespace ql
