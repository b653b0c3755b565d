#pragma once

#include "core/course/question.h"
#include "ui/text/step_texts.h"

class QWidget;

namespace ql {

/// Asks how many hands went up for each option.
void askForHands(QWidget* parent, const ChoiceQuestion& question, const StepTexts& texts,
                 const std::function<void(const QList<Count>&)>& take);

} // namespace ql
