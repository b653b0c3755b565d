#include "core/engine/job.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace ql {

void forEachInParallel(Count count, const JobReport& report, const std::function<void(Count index)>& work) {
    std::atomic<Count> next = 0;
    std::atomic<Count> done = 0;
    const auto share = [&] {
        try {
            for (Count index = next++; index < count; index = next++) {
                work(index);
                report(++done, count);
            }
        } catch (...) {
            next = count;
            throw;
        }
    };
    const Count cores = std::max(1U, std::thread::hardware_concurrency());
    std::vector<std::future<void>> shares(static_cast<std::size_t>(std::clamp<Count>(count, 0, cores)));
    std::ranges::generate(shares, [&share] { return std::async(std::launch::async, share); });
    std::ranges::for_each(shares, &std::future<void>::get);
}

} // namespace ql
