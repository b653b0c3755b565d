#include "ui/widgets/background_job.h"

#include <QPromise>
#include <QScopeGuard>

namespace ql {

BackgroundJob::BackgroundJob() {
    connect(&watcher_, &QFutureWatcherBase::progressValueChanged, this, &BackgroundJob::progressed);
    connect(&watcher_, &QFutureWatcherBase::finished, this, &BackgroundJob::conclude);
}

void BackgroundJob::start(std::function<void(const JobReport&)> work) {
    const auto promise = std::make_shared<QPromise<void>>();
    promise->start();
    promise->setProgressRange(0, 100);
    watcher_.setFuture(promise->future());
    try {
        thread_ = std::async(std::launch::async, [promise, run = std::move(work)] {
            const auto ending = qScopeGuard([&promise] { promise->finish(); });
            run([&promise](Count done, Count total) {
                promise->setProgressValue(static_cast<int>(done * 100 / std::max<Count>(total, 1)));
                if (promise->isCanceled()) {
                    throw Cancelled();
                }
            });
        });
    } catch (const std::system_error&) { // No thread is to be had, which is reported like any failure.
        thread_ = std::async(std::launch::deferred, &std::rethrow_exception, std::current_exception());
        promise->finish();
    }
}

void BackgroundJob::conclude() {
    try {
        thread_.get();
    } catch (const Cancelled&) {
        emit cancelled();
        return;
    } catch (...) {
        emit failed(std::current_exception());
        return;
    }
    emit finished();
}

} // namespace ql
