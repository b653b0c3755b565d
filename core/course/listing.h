#pragma once

#include "core/model/scenario.h"

#include <QList>
#include <QStringList>

namespace ql {

/// A small program, and where its threads stand in it.
struct Listing {
    struct Thread {
        /// `producerId` for the app.
        WorkerId id = 0;
        /// The one that it runs next, or waits in. None once it has finished.
        std::optional<qsizetype> line = std::nullopt;
        bool isWaiting = false;
    };

    /// Each is the body of a loop. The app's is empty if orders arrive by themselves.
    QStringList appCode;
    QStringList taxiCode;
    QList<Thread> threads = {};
    /// With their counts.
    QList<std::pair<QString, int>> semaphores = {};
    bool hasLock = false;
    std::optional<WorkerId> lockHolder = std::nullopt;
};

} // namespace ql
