#include "core/redis/name_tally.h"

#include "core/redis/roster.h"

#include <algorithm>

namespace ql::redis {

Words NameTally::follow(const View& view) {
    // One that has left is kept for one more look, which may bring its first count.
    std::erase_if(byProcess_,
                  [this](const auto& known) { return !isStale_ && known.second.taxis == 0 && known.second.done == 0; });
    for (auto& [process, work] : byProcess_) {
        work.taxis = 0;
    }
    for (const Presence& presence : view.workers) {
        const Roster roster = Roster::from(presence.text);
        const Count taxis =
            std::ranges::count_if(roster.states, [](char state) { return state != '-' && state != 'B'; });
        if (taxis > 0 && (byProcess_.size() < mostProcesses || byProcess_.contains(presence.process))) {
            const auto [known, isNew] = byProcess_.try_emplace(presence.process, NamedWork{roster.label});
            known->second.taxis = taxis;
            isStale_ = isStale_ || isNew;
        }
    }
    const std::pair progress(view.epoch, view.done);
    isStale_ = (std::exchange(asked_, progress) != progress || isStale_) && !byProcess_.empty();
    Words processes;
    for (auto known = byProcess_.begin(); isStale_ && known != byProcess_.end(); ++known) {
        processes.push_back(known->first);
    }
    return processes;
}

void NameTally::setDone(const Words& processes, const std::vector<Count>& done) {
    for (std::size_t index = 0; index < std::min(processes.size(), done.size()); ++index) {
        byProcess_.at(processes[index]).done = done[index];
    }
    isStale_ = false;
}

std::vector<NamedWork> NameTally::byName() const {
    std::map<std::string_view, NamedWork> sums;
    for (const auto& [process, work] : byProcess_) {
        NamedWork& sum = sums.try_emplace(work.name, NamedWork{work.name}).first->second;
        sum.taxis += work.taxis;
        sum.done += work.done;
    }
    std::vector<NamedWork> all;
    for (auto& [name, sum] : sums) {
        if (sum.taxis > 0 || sum.done > 0) {
            all.push_back(std::move(sum));
        }
    }
    return all;
}

} // namespace ql::redis
