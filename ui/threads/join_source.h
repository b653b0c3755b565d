#pragma once

#include "core/pool/observer.h"

#include <QList>
#include <QString>

namespace ql::threads {

struct SourceLine {
    QString code;
    /// Where a thread stands that runs it next.
    std::optional<Line> line;
};

/// `ThreadPool::join`, out of the very file that this program was built from.
const QList<SourceLine>& joinSource();

} // namespace ql::threads
