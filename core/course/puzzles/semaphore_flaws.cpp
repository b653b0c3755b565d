#include "core/course/puzzles/flaws.h"
#include "core/course/puzzles/semaphore_program.h"

namespace ql {

namespace {

using Routine = std::vector<Statement>;

PuzzleProgram workersWith(int permits, const Routine& taxi) {
    return [=](const Scenario& scenario) { return playfieldOf({{}, taxi, {{"permits", permits}}}, scenario); };
}

constexpr std::size_t freePlaces = 0;
constexpr std::size_t filledPlaces = 1;

PuzzleProgram bufferWith(const Routine& app, const Routine& taxi, Count extraPlaces = 0) {
    return [=](Scenario scenario) {
        const Count filled = scenario.orders.waiting;
        const Count places = std::max(scenario.queue.capacity.value_or(filled + 1), filled) + extraPlaces;
        scenario.queue.capacity = places;
        scenario.queue.whenFull = WhenFull::Wait;
        return playfieldOf(
            {app, taxi, {{"free", static_cast<int>(places - filled)}, {"filled", static_cast<int>(filled)}}}, scenario);
    };
}

} // namespace

Flaw leakedPermit() {
    using enum Statement::Does;
    const Routine leaky{
        {Acquire, "permits.acquire()"},
        {PopOrNone, "order = queue.pop()"},
        {.does = IfNone, .code = "if order is None: continue", .detour = 0},
        {.does = Process, .code = "process(order)", .detour = 0},
        {Release, "permits.release()"},
    };
    const Routine withFinally{
        {Acquire, "permits.acquire()"},
        {Nothing, "try:"},
        {PopOrNone, "    order = queue.pop()"},
        {.does = IfNone, .code = "    if order is None: continue", .detour = 6},
        {.does = Process, .code = "    process(order)", .detour = 6},
        {Nothing, "finally:"},
        {Release, "    permits.release()"},
    };
    const Routine withExcept{
        {Acquire, "permits.acquire()"},
        {Nothing, "try:"},
        {PopOrNone, "    order = queue.pop()"},
        {.does = IfNone, .code = "    if order is None: continue", .detour = 0},
        {.does = Process, .code = "    process(order)", .detour = 7},
        {.does = Release, .code = "    permits.release()", .next = 0},
        {Nothing, "except Exception:"},
        {Release, "    permits.release()"},
    };
    const Routine withReleaseIfNone{
        {Acquire, "permits.acquire()"},
        {PopOrNone, "order = queue.pop()"},
        {.does = IfNone, .code = "if order is None:", .detour = 3, .next = 5},
        {Release, "    permits.release()"},
        {.does = Nothing, .code = "    continue", .next = 0},
        {.does = Process, .code = "process(order)", .detour = 0},
        {Release, "permits.release()"},
    };
    return {Fault::Deadlock,
            workersWith(2, leaky),
            {{Flaw::safeguard, workersWith(2, withFinally)},
             {"release_on_error", workersWith(2, withExcept)},
             {"release_if_none", workersWith(2, withReleaseIfNone)},
             {"more_permits", workersWith(3, leaky)}}};
}

Flaw waitUnderLock() {
    using enum Statement::Does;
    const Statement lock{Lock, "with lock:"};
    const Statement append{.does = Append, .code = "    orders.append(order)", .unlocks = true};
    const Statement pop{.does = Pop, .code = "    order = orders.popleft()", .unlocks = true};
    const Statement claimPlace{Acquire, "free.acquire()", freePlaces};
    const Statement announce{Release, "filled.release()", filledPlaces};
    const Statement makeRoom{Release, "free.release()", freePlaces};
    const Statement process{Process, "process(order)"};

    const Routine app{claimPlace, lock, append, announce};
    const Routine taxi{lock, {Acquire, "    filled.acquire()", filledPlaces}, pop, makeRoom, process};
    return {Fault::Deadlock,
            bufferWith(app, taxi),
            {{Flaw::safeguard,
              bufferWith(app, {{Acquire, "filled.acquire()", filledPlaces}, lock, pop, makeRoom, process})},
             {"lock_first", bufferWith({lock, {Acquire, "    free.acquire()", freePlaces}, append, announce}, taxi)},
             {"announce_first", bufferWith({claimPlace, announce, lock, append}, taxi)},
             {"more_places", bufferWith(app, taxi, 2)}}};
}

} // namespace ql
