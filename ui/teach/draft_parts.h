#pragma once

#include "core/authoring/exercise_draft.h"

class QComboBox;
class QHBoxLayout;
class QWidget;

/// What both halves of `DraftForm` use.
namespace ql {

QHBoxLayout* captionRow(const QString& caption, QWidget* beside = nullptr);
QComboBox* draftChooser(const char* name, const QString& label);
/// Nobody wants less to get done, and no view shows the mean wait of a whole run.
Metric unfitFigure(ExerciseDraft::Kind kind);

} // namespace ql
