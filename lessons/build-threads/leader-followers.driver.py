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
    def __init__(self, lab: Case) -> None:
        self._lab = lab
        self.events: deque[Event] = deque()
        self.is_shut_down = False

    def select(self) -> Optional[Event]:
        self._lab.enter("select")
        self._lab.wait_for(lambda: self.events or self.is_shut_down)
        event = self.events.popleft() if self.events else None
        self._lab.leave(event and event.order)
        return event


def serve(lab: Case, taxis: int, script: str, is_slow: bool = False) -> None:
    handles = Handles(lab)
    pool = lab.new("Pool", handles)
    lab.watch(handles)
    lab.promise("pool")

    def produce() -> None:
        for word in script.split():
            if word == "quiet":
                lab.wait_until_quiet()
            else:
                handles.events.append(Event(word, partial(lab.process, is_slow=is_slow)))
        lab.wait_for(lambda: not handles.events)
        lab.enter("shut_down")
        handles.is_shut_down = True
        lab.leave()

    lab.threads(pool, ["join"] * taxis, [])
    lab.producer(produce)


@case
def a_long_trip(lab: Case) -> None:
    serve(lab, 2, "quiet 7001 quiet", is_slow=True)


@case
def a_short_trip(lab: Case) -> None:
    serve(lab, 2, "quiet 7001 quiet")


@case
def alone(lab: Case) -> None:
    serve(lab, 1, "7001 7002 quiet 7003 quiet")


@case
def busy(lab: Case) -> None:
    serve(lab, 2, "7001 7002")


@case
def two_away(lab: Case) -> None:
    serve(lab, 3, "quiet 7001 7002 quiet", is_slow=True)


@case
def shutdown_at_once(lab: Case) -> None:
    serve(lab, 3, "")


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
