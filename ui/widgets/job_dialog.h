#pragma once

#include "core/engine/job.h"

class QString;
class QWidget;

namespace ql {

/// Runs `work` on another thread, with a progress bar and a way to cancel. Then it calls `finish`,
/// or says why the work failed.
void runJob(QWidget* parent, const QString& title, std::function<void(const JobReport&)> work,
            std::function<void()> finish);

/// The same for work that is quick as a rule: the bar appears only if it takes more than a moment.
void runQuickJob(QWidget* parent, const QString& title, std::function<void(const JobReport&)> work,
                 std::function<void()> finish);

} // namespace ql
