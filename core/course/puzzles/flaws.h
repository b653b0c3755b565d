#pragma once

#include "core/course/puzzle.h"

namespace ql {

enum class PoolSafeguard : std::uint8_t { Suspend, PromoteFirst, AtomicJoin, Acknowledge, Idempotent };

/// The model of the real pool, in which so many taxis may crash.
Flaw poolWithout(PoolSafeguard safeguard, std::uint8_t crashes);
/// Workers that do not release their permit on every way out.
Flaw leakedPermit();
/// A bounded buffer whose consumers wait for an order while they hold its lock.
Flaw waitUnderLock();

} // namespace ql
