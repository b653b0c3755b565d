#pragma once

#include "core/run/snapshot.h"
#include "ui/text/event_text.h"

#include <QString>

namespace ql {

QString roleText(Role role, PoolKind pool = PoolKind::LeaderFollowers);

/// The lines of a worker's loop, in the order in which it runs them.
std::vector<Line> loopOf(const Scenario::Pool& pool);
QString lineText(Line line, const Scenario::Pool& pool);

/// One sentence on the very last step of the run.
QString transitionText(const Snapshot& snapshot, const Story& story = {});
/// "Taxi 1", or "Worker 1" where a lesson has nouns of its own.
QString workerName(WorkerId id, const Story& story);

} // namespace ql
