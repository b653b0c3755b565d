#pragma once

class QWidget;

namespace ql {

class StepSession;

/// Where the student answers the step's exercise. Null if there is nothing to fill in.
QWidget* makeExerciseForm(StepSession& session);

} // namespace ql
