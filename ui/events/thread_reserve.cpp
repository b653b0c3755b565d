#include "ui/events/thread_reserve.h"

#include <QSemaphore>
#include <QThreadPool>

#include <memory>

namespace ql {

void reserveThreads(QThreadPool& pool, int count) {
    pool.setMaxThreadCount(count);
    pool.setExpiryTimeout(-1);
    const auto gate = std::make_shared<QSemaphore>(); // It keeps one thread from taking every task.
    for (int index = 0; index < count; ++index) {
        pool.start([gate] { gate->acquire(); });
    }
    gate->release(count);
}

} // namespace ql
