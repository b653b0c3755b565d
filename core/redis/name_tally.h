#pragma once

#include "core/redis/queue.h"

#include <map>

namespace ql::redis {

/// All the programs of one name.
struct NamedWork {
    std::string name;
    /// None once they have left.
    Count taxis = 0;
    Count done = 0;

    bool operator==(const NamedWork&) const = default;
};

/// Who has finished how many orders since the queue was last emptied. Those who leave stay on it.
class NameTally {
public:
    static constexpr std::size_t mostProcesses = 512;

    /// Returns the processes whose counts may have changed. `Queue::doneBy` has those for `setDone`.
    Words follow(const View& view);
    void setDone(const Words& processes, const std::vector<Count>& done);

    /// In the order of the names' bytes.
    [[nodiscard]] std::vector<NamedWork> byName() const;

private:
    std::map<std::string, NamedWork> byProcess_;
    /// What the counts were last asked for at: the epoch, and the orders done.
    std::pair<std::uint64_t, Count> asked_;
    bool isStale_ = false;
};

} // namespace ql::redis
