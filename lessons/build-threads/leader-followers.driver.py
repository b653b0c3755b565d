import queue
from collections import deque
from functools import partial
from typing import Callable, Optional

from queuelab import Case, Rush, case, rush


class Event:
    def __init__(self, order: str, work: Callable[[str], None]) -> None:
        self.order = order
        self.process = partial(work, order)


class Handles:
    def __init__(self, lab: Case, is_slow: bool) -> None:
        self._lab, self._is_slow = lab, is_slow
        self.events: deque[Event] = deque()
        self.is_shut_down = False

    def select(self) -> Optional[Event]:
        self._lab.enter("select")
        self._lab.switch_point()
        self._lab.switch_point()  # Another thread may get here meanwhile, even if an event is waiting.
        self._lab.wait_for(lambda: self.events or self.is_shut_down)
        event = self.events.popleft() if self.events else None
        self._lab.leave(event and event.order)
        return event

    def follow(self, script: str) -> None:
        """A number is an event. After `stop`, `select` returns None once the events are gone."""
        for word in script.split():
            if word == "quiet":
                self._lab.wait_until_quiet()
            elif word == "stop":
                self._lab.enter("shut_down")
                self.is_shut_down = True
                self._lab.leave()
            else:
                self.events.append(Event(word, partial(self._lab.process, is_slow=self._is_slow)))


def serve(lab: Case, taxis: int, at_first: str = "", later: str = "", is_slow: bool = False) -> None:
    handles = Handles(lab, is_slow)
    pool = lab.new("Pool", handles)
    lab.watch(handles)
    lab.promise("pool")
    handles.follow(at_first)
    lab.threads(pool, ["join"] * taxis, [])
    if later:
        lab.producer(partial(handles.follow, later))


@case
def a_long_trip(lab: Case) -> None:
    serve(lab, 2, later="quiet 7001", is_slow=True)


@case
def a_short_trip(lab: Case) -> None:
    serve(lab, 2, later="quiet 7001")


@case
def alone(lab: Case) -> None:
    serve(lab, 1, "7001 7002", "quiet 7003 quiet stop")


@case
def the_last_two(lab: Case) -> None:
    serve(lab, 2, "7001 7002 stop")


@case
def two_away(lab: Case) -> None:
    serve(lab, 3, "7001 7002", is_slow=True)


@case
def shutdown(lab: Case) -> None:
    serve(lab, 3, "stop")


@rush
def lunch(lab: Rush) -> None:
    events: queue.Queue[Event] = queue.Queue()

    class RealHandles:
        def select(self) -> Event:
            lab.enter("select")
            event = events.get()
            lab.leave(event.order)
            return event

    def send(order: str) -> None:
        lab.enter("push", order)
        lab.leave()
        events.put(Event(order, lab.process))

    pool = lab.new("Pool", RealHandles())
    lab.play(send, lambda: lab.call(pool, "join"))
