"""Run: the student's code serves a lunch rush on real threads, by the real clock."""

import importlib
import json
import math
import os
import sys
import threading
import time
from types import CodeType
from typing import Any, Callable, Optional, TextIO

from .client import Attempt, Server, redis_modules, Redis
from .lab import Lab, rushes
from .output import capture_output
from .stand_in import BLOCKING
from .values import describe_fault, show


class ThreadedServer(Server):
    def __init__(self, rush: "Rush") -> None:
        super().__init__()
        self._rush = rush
        self._changed = threading.Condition()

    def perform(self, name: str, attempt: Attempt, may_block: bool = False, timeout: Optional[float] = None) -> Any:
        with self._changed:
            reply = super().perform(name, attempt, may_block, timeout)
            self._changed.notify_all()
            return reply

    def wait(self, is_served: Attempt, timeout: Optional[float]) -> None:
        self._rush.note_blocking()
        self._changed.wait_for(is_served, timeout)

    def refuse(self, name: str) -> None:
        self._rush.give_up("unknown_command", name, 0)


class Rush(Lab):
    def __init__(self, code: CodeType, plan: dict[str, Any], replies: TextIO) -> None:
        super().__init__(code)
        self._plan, self._replies = plan, replies
        self._writing = threading.RLock()
        self._thread = threading.local()
        self._began = self._last_work = math.inf
        self._settled: set[object] = set()
        self._at_work = 0
        self._progress = threading.Condition()
        self.taxis: int = plan["taxis"]
        if not os.environ.get("REDIS_URL"):
            sys.modules.update(redis_modules())
            Redis.server = ThreadedServer(self)

    def redis(self) -> Any:
        package = importlib.import_module("redis")
        client = package.from_url(os.environ.get("REDIS_URL"), decode_responses=True)
        if not isinstance(client, Redis):
            send = client.execute_command

            def watched(name: str, *arguments: object, **options: object) -> Any:
                if name.lower() in BLOCKING:
                    self.note_blocking()
                return send(name, *arguments, **options)

            client.execute_command = watched
        return client

    def play(self, send: Callable[[str], object], work: Callable[[], object]) -> None:
        """The producer sends each order when it is due, and each taxi does its work again and again."""
        orders = [str(7001 + index) for index in range(len(self._plan["arrivals"]))]

        def produce() -> None:
            for order, due in zip(orders, self._plan["arrivals"]):
                time.sleep(max(0, self._began + due - time.monotonic()))
                self._record(order if isinstance(send(order), Exception) else None, 0)

        def drive() -> None:
            for _ in range(10 * len(orders) + 10):
                work()

        self._began = self._last_work = time.monotonic()
        self.note("start")
        for index, body in enumerate([drive] * self.taxis + [produce]):
            threading.Thread(target=self._act, args=(index, body), daemon=True).start()
        due = self._began + max(self._plan["arrivals"], default=0)
        with self._progress:
            while self._at_work or not self._settled.issuperset(orders):
                patience = max(due, self._last_work) + self._plan["service"] + self._plan["patience"] - time.monotonic()
                if patience <= 0:
                    break
                self._progress.wait(patience)
            self.give_up("end")

    def play_queue(self, queue: object) -> None:
        """For an object with `push` and a `pop` that waits."""
        self.play(lambda order: self.call(queue, "push", order), lambda: self.process(self.call(queue, "pop")))

    def play_in_turn(self, queue: object) -> None:
        """For one that neither waits nor locks: its threads take turns, and pop only what has been pushed."""
        turn, pushed = threading.Lock(), threading.Semaphore(0)

        def send(order: str) -> None:
            with turn:
                self.call(queue, "push", order)
            pushed.release()

        def work() -> None:
            pushed.acquire()
            with turn:
                order = self.call(queue, "pop")
            self.process(order)

        self.play(send, work)

    def process(self, order: object, counts_as: str = "process") -> None:
        if not isinstance(order, str):
            self.give_up("not_an_order", show(order))
        self._record(None, 1)
        self.enter(counts_as, order)
        time.sleep(self._plan["service"])
        self.leave()
        self._record(order, -1)

    def feed(self, client: Any, order: str) -> None:
        self.enter("push", order)
        self.leave(client.rpush(self.key, order))

    def note_blocking(self) -> None:
        if getattr(self._thread, "last_note", "") != "block":
            self.note("block")

    def note(self, kind: str, *details: object) -> None:
        with self._writing:
            self._thread.last_note = kind
            moment = int(max(0, time.monotonic() - self._began) * 1000)
            line = json.dumps([moment, getattr(self._thread, "index", -1), kind, *details])
            print(line, file=self._replies, flush=True)

    def give_up(self, kind: str, *details: object) -> None:
        with self._writing:
            self.note(kind, *details)
            os._exit(0)

    def _record(self, settled: object, change_at_work: int) -> None:
        with self._progress:
            self._settled.add(settled)
            self._at_work += change_at_work
            self._last_work = time.monotonic()
            self._progress.notify()

    def _act(self, index: int, body: Callable[[], None]) -> None:
        self._thread.index = index
        try:
            body()
        except Exception as error:
            self.give_up("driver_error", describe_fault(error))


def play_rush(code: CodeType, plan: dict[str, Any], replies: TextIO) -> None:
    rush = Rush(code, plan, replies)
    capture_output(rush.note)
    rush._act(-1, lambda: rushes[0](rush) if rushes else rush.give_up("driver_error", "@rush"))
