#pragma once

#include "ui/chart/plot_data.h"
#include "ui/classroom/classroom.h"
#include "ui/text/step_texts.h"

/// What the projector shows of a class. No text in it comes from a student: a typed number is read, and written anew.
namespace ql {

/// How to join, to stand beside the QR code, and why nobody does.
QString invitationHtml(const Classroom& classroom);
/// How many have joined, or have answered.
QString attendanceText(const Classroom& classroom);

/// How the class has answered, beside the round before. It does not tell what is right.
QString spreadHtml(const ClassPoll& poll, const StepTexts& texts);
/// How many were right, once the answer is out. Empty if nobody has answered.
QString successText(const ClassPoll& poll);

/// The backlog as each student expects it, with like curves merged into a stronger one.
QList<Curve> predictedCurves(const ClassPoll& poll);

} // namespace ql
