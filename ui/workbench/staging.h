#pragma once

#include "core/redis/consume_mode.h"
#include "ui/stage/stage_layout.h"

#include <QFlags>
#include <QList>

namespace ql {

enum class Control : std::uint8_t {
    OrderRate = 1U << 0U,
    Workers = 1U << 1U,
    WorkerRate = 1U << 2U,
    Rush = 1U << 3U,
    BrokenOrder = 1U << 4U,
    Outage = 1U << 5U,
    Crash = 1U << 6U,
};
using Controls = QFlags<Control>;

/// In the order of the tabs.
enum class Detail : std::uint8_t {
    Backlog,
    DeadLetters,
    Table,
    Flow,
    Waits,
    Threads,
    Compare,
    WhatIf,
    Redis,
    Experiment
};

/// Which parts of the window are on show. By default it is the playground, which shows everything.
struct Staging {
    /// In a lesson, the scenario and the kind of run are not the user's to choose.
    bool isLesson = false;
    StageOptions stage = {};
    Controls controls = Controls::fromInt(0x7F);
    QList<Detail> details{Detail::Backlog, Detail::Table,   Detail::Flow,   Detail::Waits,
                          Detail::Threads, Detail::Compare, Detail::WhatIf, Detail::Redis};
    bool showsTwin = true;
    /// Set in a step that is about Redis.
    std::optional<redis::ConsumeMode> redisMode = std::nullopt;
};

} // namespace ql
