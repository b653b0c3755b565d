"""Real threads that pass one baton, so that exactly one runs and a schedule can be repeated.

A step runs one thread from one switch point to the next. Unless the schedule says otherwise, a thread goes on
until it blocks, and then the first that can run takes over.
"""

import sys
import threading
from types import FrameType
from typing import Any, Callable, Optional

from .lab import STUDENT_FILE, Over
from .values import describe_fault

CRASH, DROP = -1, -2
# The flags of a step, as in core/lab/trace.h.
IS_FREE, MAY_CRASH, MAY_DROP = 1, 2, 4
# What a step touches. The bits between these two are the locks and semaphores.
DATA, DRIVER, EVERYTHING = 1, 1 << 30, (1 << 31) - 1
#: A thread that runs this many lines in one go is interrupted no more, and after the second number it spins.
LONG_STRETCH, SPIN = 300, 60_000
#: A wait that is shorter than this, in seconds, and begins again so often is polling.
NAP, MOST_NAPS = 0.05, 25


class Carrier:
    """A system thread, which serves run after run, since starting one takes longer than a whole run."""

    idle: list["Carrier"] = []

    def __init__(self) -> None:
        self.baton = threading.Lock()
        self.baton.acquire()
        self.job: Callable[[], None] = lambda: None
        self.thread = threading.Thread(target=self._serve, daemon=True)
        self.thread.start()

    def _serve(self) -> None:
        while self.baton.acquire():
            self.job()


class Actor:
    def __init__(self, index: int, name: str, body: Callable[[], object], is_mortal: bool = False) -> None:
        self.index, self.name, self.body, self.is_mortal = index, name, body, is_mortal
        self.carrier: Optional[Carrier] = None
        self.frame: Optional[FrameType] = None
        self.line = 0
        #: "new", "ready", "done", "dead", or what it waits for.
        self.state = "new"
        self.waits_on: object = None
        self.is_ready: Optional[Callable[[], object]] = None
        self.timeout: Optional[float] = None
        self.has_timed_out = False
        self.stretch = self.naps = self.spins = self.locks_held = 0
        self.sleeps: set[int] = set()


def never() -> bool:
    return False


class Scheduler:
    def __init__(self, choices: list[list[int]], local_lines: set[int]) -> None:
        self.switches = {step: choice for step, choice in choices if choice >= 0}
        self.fates = {step: choice for step, choice in choices if choice < 0}
        self.local_lines = local_lines
        self.actors: list[Actor] = []
        self.current = self.setup = Actor(-1, "setup", never)
        #: For each step: its thread, its line, its flags, who could have run, the taken locks, the lock it wants,
        #: and what it touches.
        self.steps: list[list[int]] = []
        self.notes: list[tuple[object, ...]] = []
        self.taken = self.locks = 0
        self.now = 0.0
        self.may_crash = self.is_over = False
        self.is_atomic = True
        self.on_step: Optional[Callable[[], None]] = None
        self.on_crash: Callable[[], object] = never
        self._has_line = self._has_operation = False
        self._finished = threading.Lock()
        self._finished.acquire()

    def run(self, set_up: Callable[[], None]) -> None:
        sys.settrace(self._trace_call)
        try:
            set_up()
        except Over:
            return
        finally:
            sys.settrace(None)
        self.is_atomic = False
        self._hand_to(self._choose(self.setup))
        self._finished.acquire()

    def tear_down(self) -> None:
        """The threads that are left unwind, one by one."""
        for actor in self.actors:
            if actor.carrier is not None:
                self.current = actor
                actor.carrier.baton.release()
                self._finished.acquire()

    def note(self, kind: str, *details: object) -> None:
        if self.is_over:
            raise Over
        self.notes.append((len(self.steps) - 1, self.current.index, kind, *details))

    def touch(self, things: int) -> None:
        if self.steps:
            self.steps[-1][6] |= things

    def give_up(self, kind: str, *details: object) -> None:
        self._end(kind, *details)
        raise Over

    def begin_call(self) -> None:
        """A switch point, whose step goes on into the first line of the call."""
        actor = self.current
        actor.stretch = actor.naps = 0
        actor.sleeps.clear()
        if self._has_line and not self.is_atomic:
            actor.line = 0
            self._switch()
            self._has_line = self._has_operation = False

    def resume_driver(self) -> None:
        """The step that ends a driver's wait goes on into its next call."""
        self._has_line = self._has_operation = False

    def operation(self, touches: int = DRIVER, wants: int = 0, is_switch_point: bool = True) -> None:
        """Before a lock, a wait or a command. The first of a line shares the line's switch point."""
        if self.is_over:
            self._count(20)
            raise Over
        if self._count(10):
            if self._has_operation and is_switch_point:
                self._switch()
                self._resume_line()
            if not self._has_operation or is_switch_point:
                self.steps[-1][5] = wants
        self.touch(touches)
        self._has_operation = self._has_line = True

    def is_dropped(self) -> bool:
        if self.is_atomic:
            return False
        self.steps[-1][2] |= MAY_DROP
        return self.fates.get(len(self.steps) - 1) == DROP and bool(self.fates.pop(len(self.steps) - 1))

    def wait(self, state: str, on: object, is_ready: Callable[[], object], timeout: Optional[float] = None) -> bool:
        """Returns False if the time ran out, which it does only when nothing else can happen."""
        touches = getattr(on, "_bit", DRIVER)
        self.touch(touches)
        if is_ready() or (timeout is not None and timeout <= 0):
            return bool(is_ready())
        actor = self.current
        if self.is_atomic:
            self.give_up("waits_in_setup", actor.line)
        actor.state, actor.waits_on, actor.is_ready, actor.timeout = state, on, is_ready, timeout
        self._switch()
        if self.is_over:
            raise Over
        self.touch(touches)
        self._resume_line()
        self._has_operation = True
        actor.stretch = 0
        return bool(is_ready())

    def sleep(self, seconds: float) -> None:
        """One sleep keeps nobody from running first or last. One in a loop waits for the others."""
        self.operation()
        actor = self.current
        if actor.line in actor.sleeps and not self.is_atomic:
            self.wait("sleep", None, never, max(seconds, 1e-9))
        else:
            actor.sleeps.add(actor.line)
            self.now += seconds

    def _trace_call(self, frame: FrameType, event: str, argument: object) -> Any:
        code = frame.f_code
        is_traced = code.co_filename == STUDENT_FILE and code.co_name != "<lambda>"
        return self._trace_line if is_traced else None

    def _trace_line(self, frame: FrameType, event: str, argument: object) -> Any:
        actor = self.current
        if event == "line":
            actor.frame, actor.line = frame, frame.f_lineno
            if self._count(1):
                if self._has_line:
                    self._switch()
                self._has_line, self._has_operation = True, False
                self.steps[-1][1] = actor.line
            if self.steps and actor.line not in self.local_lines:
                self.steps[-1][6] |= DATA
        elif event == "return" and frame.f_back and frame.f_back.f_code.co_filename == STUDENT_FILE:
            actor.frame, actor.line = frame.f_back, frame.f_back.f_lineno
            self._resume_line()
        return self._trace_line

    def _resume_line(self) -> None:
        """The rest of a line runs in a later step than its beginning."""
        if self.current.line and self.current.line not in self.local_lines:
            self.touch(DATA)

    def _count(self, lines: int) -> bool:
        """Whether the thread may still be interrupted."""
        actor = self.current
        actor.stretch += lines
        if actor.stretch < LONG_STRETCH:
            return not (self.is_atomic or self.is_over)
        if self.is_over:
            if actor.stretch > 3 * LONG_STRETCH and actor.carrier is not None:
                self._abandon(actor, actor.carrier)
        elif actor.stretch > SPIN * (10 if self.is_atomic else 1) + LONG_STRETCH * actor.locks_held:
            actor.spins += 1
            if self.is_atomic:
                self.give_up("spin", actor.line)
            elif actor.spins > 1:
                self._end("spin", actor.line)
            else:  # The others get their turn, which tells waiting for them from an endless loop.
                self.note("spin", actor.line)
                actor.state, actor.is_ready = "spin", never
                self._switch()
            actor.stretch = LONG_STRETCH
        return False

    def _abandon(self, actor: Actor, carrier: Carrier) -> None:
        """The thread catches `Over` and carries on, so it is left asleep for good."""
        actor.carrier = None
        self._finished.release()
        carrier.baton.acquire()

    def _switch(self) -> None:
        chosen = self._choose(self.current)
        if chosen is not self.current:
            self._pass(chosen)

    def _pass(self, chosen: Optional[Actor]) -> None:
        actor = self.current
        carrier = actor.carrier
        assert carrier is not None
        self._hand_to(chosen)
        carrier.baton.acquire()
        if self.is_over:
            actor.stretch = 0
        self._has_line, self._has_operation = True, False

    def _hand_to(self, actor: Optional[Actor]) -> None:
        if actor is None:
            self._finished.release()
            return
        self.current = actor
        if actor.carrier is None:
            actor.carrier = Carrier.idle.pop() if Carrier.idle else Carrier()
            actor.carrier.job = self._act
            actor.carrier.thread.name = actor.name
        actor.carrier.baton.release()

    def _act(self) -> None:
        actor = self.current
        self._has_line = self._has_operation = False
        sys.settrace(self._trace_call)
        try:
            try:
                self.touch(DRIVER)
                actor.body()
            except Exception as error:
                self.give_up("driver_error", describe_fault(error))
        except Over:
            pass
        sys.settrace(None)
        assert actor.carrier is not None
        Carrier.idle.append(actor.carrier)
        actor.carrier, actor.state, actor.is_ready, actor.line, actor.timeout = None, "done", never, 0, None
        self._hand_to(None if self.is_over else self._choose(actor))

    def _end(self, kind: str, *details: object) -> None:
        self.note(kind, *details)
        if self.on_step:
            self.on_step()
        self.is_over = True
        if self.current is not self.setup:
            self._pass(None)

    def _choose(self, last: Actor) -> Optional[Actor]:
        """Begins the next step, or ends the run."""
        if self.is_over:
            return last
        if self.on_step:
            self.on_step()
        if self.fates and self.fates.get(len(self.steps)) == CRASH:
            self._crash()
        able = [actor for actor in self.actors if actor.is_ready is None or actor.is_ready()]
        is_free = last not in able
        touches = 0 if able else EVERYTHING
        able = able or self._after_a_rest()
        if not able:
            self.note("end")
            self.is_over = True
            return None
        chosen = able[0] if is_free else last
        if len(self.steps) in self.switches:
            chosen = self.actors[self.switches[len(self.steps)]]
            if chosen not in able:
                self.note("not_repeatable")
                self.is_over = True
                return None
        flags = IS_FREE if is_free else 0
        if self.may_crash and any(actor.is_mortal and actor.line for actor in self.actors):
            flags |= MAY_CRASH
        who = sum([1 << each.index for each in able])
        self.steps.append([chosen.index, chosen.line, flags, who, self.taken, 0, touches])
        if chosen.state != "ready":
            self._wake(chosen)
        return chosen

    def _wake(self, actor: Actor) -> None:
        if actor.timeout is not None and actor.is_ready and not actor.is_ready():
            self.now += actor.timeout
            actor.has_timed_out = True
            actor.naps += 1
        elif actor.state == "quiet":
            for each in self.actors:
                each.has_timed_out = False
        actor.state, actor.waits_on, actor.is_ready, actor.timeout = "ready", None, None, None

    def _after_a_rest(self) -> list[Actor]:
        """Nobody can run, so time passes: short waits end first, then each long one once, then the driver's."""
        timed = [actor for actor in self.actors if actor.timeout is not None]
        napping = [actor for actor in timed if actor.state == "sleep" or (actor.timeout or 0) < NAP]
        if napping:
            if napping[0].naps < MOST_NAPS:
                return napping[:1]
            self.current = napping[0]
            self.note("naps", napping[0].line)
            return []
        self.note("quiet", timed[0].index if timed else -1)
        return (
            [actor for actor in timed if not actor.has_timed_out][:1]
            or [actor for actor in self.actors if actor.state == "quiet"]
            or [actor for actor in self.actors if actor.state == "spin"][:1]
        )

    def _crash(self) -> None:
        self.may_crash = False
        spared = sum(1 << actor.index for actor in self.actors if actor.is_ready is None or actor.is_ready())
        for actor in self.actors:
            if actor.is_mortal and actor.state != "done":
                actor.state, actor.is_ready, actor.timeout = "dead", never, None
        self.on_crash()
        self.steps.append([CRASH, 0, IS_FREE | MAY_CRASH, spared, 0, 0, EVERYTHING])
        self.note("crash")
        if self.on_step:
            self.on_step()
