#pragma once

#include "core/model/taxi.h"
#include "core/model/turn.h"

#include <string>

namespace ql {

/// As process viewers show it.
inline std::string threadName(WorkerId actor) {
    if (actor == dispatcherId) {
        return "dispatcher";
    }
    return actor == producerId ? "producer" : "taxi-" + std::to_string(actor);
}

} // namespace ql
