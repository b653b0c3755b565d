#include "core/course/table_play.h"

namespace ql {

void TablePlay::add(const RowNews& news, const Snapshot& picture) {
    Snapshot still = picture.withoutMotion();
    still.hasClock = false;
    still.steps = std::ssize(pictures_);
    still.time = rowLength * still.steps;

    Scenario timeless = *still.scenario;
    timeless.actions.clear();
    still.scenario = std::make_shared<const Scenario>(std::move(timeless));
    still.journal.outages.clear();

    const auto& timed = picture.journal.roleChanges;
    auto& changes = still.journal.roleChanges;
    changes = pictures_.empty() ? decltype(Journal::roleChanges){} : pictures_.back().journal.roleChanges;
    while (changes.end() < timed.end()) {
        RoleChange change = timed[changes.end()];
        change.time = std::max(Duration{}, still.time - rowLength / 2); // So that the new role has a length to draw.
        change.by = pictures_.empty() ? WorkerId{0} : change.by; // Who promoted whom before the first row is not told.
        changes.push(change);
    }
    news_.push_back(news);
    pictures_.push_back(std::move(still));
}

const RowNews& TablePlay::newsOf(const Snapshot& picture) const {
    return news_[std::min(static_cast<std::size_t>(picture.steps), news_.size() - 1)];
}

Snapshot TablePlay::at(Duration time) {
    return pictures_.at(static_cast<std::size_t>(time / rowLength));
}

} // namespace ql
