#pragma once

class QWidget;

namespace ql {

class StepSession;

/// The program of the step that `code_of` names, to read: the student's own, or else its solution.
QWidget* makeEarlierCode(const StepSession& session);

} // namespace ql
