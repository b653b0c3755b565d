#pragma once

#include "core/model/units.h"

namespace ql::limits {

inline constexpr Count fileBytes = Count{1} << 20;
inline constexpr Count workers = 256;
inline constexpr Count gates = 3;
inline constexpr Count minutes = 1'000'000;
inline constexpr Count orders = 100'000'000;
/// Queued, held back, delayed or dead at one time. Those that wait from the start take no memory.
inline constexpr Count ordersInMemory = 10'000'000;
/// Of those that a class places in one run.
inline constexpr Count followedOrders = 10'000;
inline constexpr Count attempts = 100;
inline constexpr Count sweepRuns = 100'000;
inline constexpr Count orderNumber = 999'999'999;
/// About 300,000 orders: as much of a run as can be tried out with no noticeable delay.
inline constexpr Count stepsInAMoment = 3'000'000;
inline constexpr Duration runLength = oneMinute * minutes;

} // namespace ql::limits
