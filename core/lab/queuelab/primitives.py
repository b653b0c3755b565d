"""The classes of `threading`, for threads that the scheduler runs one at a time."""

from typing import Any, Callable, Optional

from .scheduler import DRIVER, Actor, Scheduler


class Primitive:
    #: That of the run under way.
    active: Scheduler
    #: Among the things that a step touches.
    _bit = DRIVER

    def __init__(self) -> None:
        self._scheduler = Primitive.active

    def _tell(self, kind: str, *details: object) -> None:
        """Only a replay shows single operations."""
        if self._scheduler.on_step and not self._scheduler.is_atomic:
            self._scheduler.note(kind, self, *details)


class Permits(Primitive):
    """What locks and semaphores share. As in Python, whoever comes first gets a free one."""

    def __init__(self, free: int) -> None:
        super().__init__()
        self._free = 0
        self._holders: list[Actor] = []
        self._scheduler.locks += 1
        self._bit = min(1 << self._scheduler.locks, DRIVER)
        self._change(free)

    def __enter__(self) -> bool:
        return self.acquire()

    def __exit__(self, *error: object) -> None:
        self.release()

    def acquire(self, blocking: bool = True, timeout: Optional[float] = None) -> bool:
        timeout = (None if timeout == -1 else timeout) if blocking else 0
        self._scheduler.operation(self._bit, wants=self._bit & ~DRIVER if timeout is None else 0)
        state = "permit" if isinstance(self, Semaphore) else "lock"
        if not self._free and not self._scheduler.wait(state, self, self._is_free, timeout):
            return False
        self._take()
        self._tell("acquire")
        return True

    def release(self) -> None:
        self._scheduler.operation(self._bit, is_switch_point=False)
        self._give_back()
        self._tell("release")

    def _is_free(self) -> bool:
        return self._free > 0

    def _take(self) -> None:
        self._holders.append(self._scheduler.current)
        self._change(-1)

    def _give_back(self) -> None:
        if self._holders:
            current = self._scheduler.current
            self._holders.remove(current if current in self._holders else self._holders[0])
        self._change(1)

    def _change(self, by: int) -> None:
        self._free += by
        self._scheduler.taken = self._scheduler.taken & ~self._bit if self._free else self._scheduler.taken | self._bit


class Lock(Permits):
    def __init__(self) -> None:
        super().__init__(1)
        self._depth = 0

    def locked(self) -> bool:
        self._scheduler.operation(self._bit)
        return not self._free

    def _is_owned(self) -> bool:
        return not self._free

    def _take(self) -> None:
        self._scheduler.current.locks_held += 1
        super()._take()

    def _give_back(self) -> None:
        if self._free:
            raise RuntimeError("release unlocked lock")
        self._holders[0].locks_held -= 1
        super()._give_back()


class RLock(Lock):
    def acquire(self, blocking: bool = True, timeout: Optional[float] = None) -> bool:
        if not self._is_owned():
            return super().acquire(blocking, timeout)
        self._scheduler.operation(self._bit, is_switch_point=False)
        self._depth += 1
        return True

    def release(self) -> None:
        self._scheduler.operation(self._bit, is_switch_point=False)
        if not self._is_owned():
            raise RuntimeError("cannot release un-acquired lock")
        if self._depth:
            self._depth -= 1
        else:
            super().release()

    def _is_owned(self) -> bool:
        return self._scheduler.current in self._holders


class Semaphore(Permits):
    def __init__(self, value: int = 1) -> None:
        if value < 0:
            raise ValueError("semaphore initial value must be >= 0")
        super().__init__(value)
        self._most = value

    @property
    def _value(self) -> int:
        self._scheduler.touch(self._bit)
        return self._free

    def release(self, n: int = 1) -> None:
        if n < 1:
            raise ValueError("n must be one or more")
        if isinstance(self, BoundedSemaphore) and self._free + n > self._most and not self._scheduler.is_over:
            raise ValueError("Semaphore released too many times")
        self._change(n - 1)
        super().release()


class BoundedSemaphore(Semaphore):
    pass


class Condition(Primitive):
    def __init__(self, lock: Any = None) -> None:
        super().__init__()
        self._lock: Lock = RLock() if lock is None else lock._lock if isinstance(lock, Condition) else lock
        self.acquire, self.release = self._lock.acquire, self._lock.release
        self._bit = self._lock._bit
        self._sleepers: list[Actor] = []

    def __enter__(self) -> bool:
        return self.acquire()

    def __exit__(self, *error: object) -> None:
        self.release()

    def wait(self, timeout: Optional[float] = None) -> bool:
        scheduler, lock, actor = self._scheduler, self._lock, self._scheduler.current
        self._require_lock("wait")
        depth, lock._depth = lock._depth, 0
        lock._give_back()
        self._sleepers.append(actor)
        self._tell("wait")
        limit = None if timeout is None else max(timeout, 1e-9)
        scheduler.wait("condition", self, lambda: lock._free and actor not in self._sleepers, limit)
        is_notified = actor not in self._sleepers
        if not is_notified:
            self._sleepers.remove(actor)
        scheduler.wait("lock", lock, lock._is_free)
        lock._take()
        lock._depth = depth
        self._tell("wake" if is_notified else "time_out")
        return is_notified

    def wait_for(self, predicate: Callable[[], Any], timeout: Optional[float] = None) -> Any:
        result = predicate()
        while not result:
            is_notified = self.wait(timeout)
            result = predicate()
            if not is_notified:
                break
        return result

    def notify(self, n: int = 1) -> None:
        self._require_lock("notify")
        self._tell("notify", *(actor.index for actor in self._sleepers[:n]))
        del self._sleepers[:n]

    def notify_all(self) -> None:
        self.notify(len(self._sleepers))

    notifyAll = notify_all

    def _require_lock(self, verb: str) -> None:
        self._scheduler.operation(self._bit, is_switch_point=False)
        if not self._lock._is_owned():
            raise RuntimeError(f"cannot {verb} on un-acquired lock")


class Event(Primitive):
    def __init__(self) -> None:
        super().__init__()
        self._is_set = False
        self._sets = 0

    def is_set(self) -> bool:
        self._scheduler.operation()
        return self._is_set

    def set(self) -> None:
        self._scheduler.operation()
        self._is_set = True
        self._sets += 1
        self._tell("set")

    def clear(self) -> None:
        self._scheduler.operation()
        self._is_set = False
        self._tell("clear")

    def wait(self, timeout: Optional[float] = None) -> bool:
        self._scheduler.operation()
        sets = self._sets  # A waiter wakes even if the event is cleared again before it runs.
        return self._is_set or self._scheduler.wait("event", self, lambda: self._sets > sets, timeout)
