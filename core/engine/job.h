#pragma once

#include "core/model/units.h"

#include <exception>
#include <functional>

namespace ql {

class Cancelled : public std::exception {
public:
    [[nodiscard]] const char* what() const noexcept override { return "cancelled"; }
};

/// A long job calls this as it goes, from any of its threads. It may throw `Cancelled`.
using JobReport = std::function<void(Count done, Count total)>;

/// For a job that nobody watches.
inline void ignoreProgress(Count /*done*/, Count /*total*/) {}

/// The report for one of `count` equal parts of a job. `whole` must outlive it.
inline JobReport partOf(const JobReport& whole, Count index, Count count) {
    return [&whole, index, count](Count done, Count total) { whole(index * total + done, count * total); };
}

/// Calls `work` for each index below `count`, on all cores. Rethrows the first failure.
void forEachInParallel(Count count, const JobReport& report, const std::function<void(Count index)>& work);

} // namespace ql
