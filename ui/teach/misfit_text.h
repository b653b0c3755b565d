#pragma once

#include "core/authoring/draft_trial.h"

namespace ql {

struct KindText {
    QString name;
    /// What a scenario must be like for it. Empty if any will do.
    QString needs = {};
};
KindText kindText(ExerciseDraft::Kind kind);

/// Why a draft cannot be added, in the words of the window and not of a lesson's files. Empty if it can.
QString misfitText(const ExerciseDraft& draft, const DraftTrial& trial);

} // namespace ql
