"""One case of Check, under one schedule."""

from types import CodeType
from typing import Any, Callable, Optional

from .client import Attempt, Redis, Server
from .imports import BUILTINS
from .lab import Lab
from .primitives import Primitive
from .scheduler import DRIVER, Actor, Scheduler, never
from .stand_in import ConnectionError
from .values import show


class ScheduledServer(Server):
    def __init__(self, scheduler: Scheduler) -> None:
        super().__init__()
        self.scheduler = scheduler
        self.may_drop = False
        self._figures = (0, 0)

    def perform(self, name: str, attempt: Attempt, may_block: bool = False, timeout: Optional[float] = None) -> Any:
        scheduler = self.scheduler
        scheduler.operation()
        if self.may_drop and scheduler.is_dropped():
            scheduler.note("drop", name.upper())
            raise ConnectionError("Connection closed by server.")
        reply = super().perform(name, attempt, may_block, timeout)
        if scheduler.on_step and not scheduler.is_atomic:
            scheduler.note("command", name.upper(), show(reply))
        self.report()
        return reply

    def wait(self, is_served: Attempt, timeout: Optional[float]) -> None:
        self.report()
        self.scheduler.wait("server", None, is_served, timeout)

    def refuse(self, name: str) -> None:
        self.scheduler.give_up("unknown_command", name, self.scheduler.current.line)

    def report(self) -> None:
        figures = (self.lists.llen(Lab.key), len(self.blocked))
        if figures != self._figures:
            self._figures = figures
            self.scheduler.note("server", *figures)


class Case(Lab):
    ConnectionError = ConnectionError

    def __init__(self, code: CodeType, scheduler: Scheduler) -> None:
        super().__init__(code)
        self._scheduler = Primitive.active = scheduler
        self._server = Redis.server = ScheduledServer(scheduler)
        self._promises: list[dict[str, object]] = []
        self._shown: list[object] = []
        self._scripts: dict[tuple[int, str], Callable[[], None]] = {}
        scheduler.on_crash = self._restart

    def promise(self, name: str, **terms: object) -> None:
        """Names a rule that every schedule of this case is judged by."""
        self._promises.append({"name": name, **terms})

    def taxi(self, body: Callable[[], object], may_crash: bool = False) -> None:
        self._add("taxi", body, may_crash)
        self._scheduler.may_crash |= may_crash

    def producer(self, body: Callable[[], object]) -> None:
        self._add("producer", body, False)

    def calls(self, target: object, script: str) -> Callable[[], None]:
        """A thread's work, word by word: a number is pushed, `quiet` waits, and any other word is a method."""

        def follow() -> None:
            for word in script.split():
                if word == "quiet":
                    self.wait_until_quiet()
                else:
                    self.call(target, "push", word) if word.isdigit() else self.call(target, word)

        return self._scripts.setdefault((id(target), script), follow)  # One function for one script marks twins.

    def threads(self, target: object, taxis: list[str], producers: list[str]) -> None:
        for script in taxis:
            self.taxi(self.calls(target, script))
        for script in producers:
            self.producer(self.calls(target, script))

    def redis(self, may_drop: bool = False) -> Any:
        self._server.may_drop |= may_drop
        return Redis(decode_responses=True)

    def watch(self, thing: object) -> None:
        """The orders in it are drawn in the queue, as are those in the student's object."""
        self._shown.append(thing)

    def new(self, name: str, *arguments: object) -> Any:
        was_atomic, self._scheduler.is_atomic = self._scheduler.is_atomic, True
        made = super().new(name, *arguments)
        self._scheduler.is_atomic = was_atomic
        self._scheduler.current.line = 0
        self._shown.append(made)
        return made

    def call(self, target: object, method: str, *arguments: object, may_raise: Any = (), counts_as: str = "") -> Any:
        self._scheduler.begin_call()
        result = super().call(target, method, *arguments, may_raise=may_raise, counts_as=counts_as)
        self._scheduler.current.line, self._scheduler.current.frame = 0, None
        return result

    def expect(self, what: str, got: object, wanted: object) -> None:
        self.note("expect", what, show(got), show(wanted))

    def switch_point(self) -> None:
        self._scheduler.operation()

    def wait_for(self, is_ready: Callable[[], object]) -> None:
        self._scheduler.wait("driver", None, is_ready)

    def wait_until_quiet(self) -> None:
        """Until every other thread has ended or sleeps, and a long time has passed."""
        self._scheduler.wait("quiet", None, never)
        if not self._scheduler.current.line:
            self._scheduler.resume_driver()

    def process(self, order: object, is_slow: bool = False, counts_as: str = "process") -> None:
        """The work on an order, during which other threads may run. Slow work outlasts all that they can do."""
        self.switch_point()
        self.enter(counts_as, order)
        self.wait_until_quiet() if is_slow else self.switch_point()
        self.leave()

    def feed(self, order: str) -> None:
        """Another program pushes onto the list."""
        self._outside("push", lambda: self._server.lists.rpush(self.key, order), order)

    def drain(self) -> None:
        """Another program pops from the list."""
        self._outside("pop", lambda: self._server.lists.lpop(self.key))

    def note(self, kind: str, *details: object) -> None:
        self._scheduler.touch(DRIVER)
        self._scheduler.note(kind, *details)

    def give_up(self, kind: str, *details: object) -> None:
        self._scheduler.give_up(kind, *details)

    def _outside(self, name: str, command: Attempt, *arguments: object) -> None:
        self._scheduler.begin_call()
        self.switch_point()
        self.enter(name, *arguments)
        self.leave(Server.perform(self._server, name, command))
        self._server.report()

    def _add(self, role: str, body: Callable[[], object], is_mortal: bool) -> None:
        actors = self._scheduler.actors
        number = 1 + sum(actor.name.startswith(role) for actor in actors)
        actors.append(Actor(len(actors), role if (role, number) == ("producer", 1) else f"{role}-{number}", body,
                            is_mortal))

    def _restart(self) -> None:
        """Only the server outlives a crash."""
        self._program = None
        self._server.blocked.clear()
        self._shown.clear()

    def _globals(self) -> dict[str, object]:
        return {**super()._globals(), "__builtins__": BUILTINS}
