"""What a replay shows between two steps: the threads, the locks, the fields and the lists."""

from collections import deque
from itertools import islice
from typing import Any, Iterator

from .case import Case
from .lab import STUDENT_FILE
from .primitives import Condition, Event, Permits, Primitive, Semaphore
from .scheduler import Actor
from .values import show

CONTAINERS = (list, deque, tuple, set, frozenset)
MOST_ITEMS = 200


def fields_of(thing: Any) -> dict[str, Any]:
    """Only the objects of the student, the driver and `queue` are looked into."""
    kind = type(thing)
    if kind.__module__ not in ("student", "driver", "queue") or isinstance(thing, type):
        return {}
    members = {**vars(kind), **getattr(thing, "__dict__", {})}
    for name in getattr(kind, "__slots__", ()):
        members[name] = getattr(thing, name, None)
    return {name: value for name, value in members.items() if is_data(name, value)}


def is_data(name: str, value: object) -> bool:
    is_code = callable(value) or type(value).__name__ in ("module", "property", "staticmethod", "classmethod")
    return not name.startswith("__") and not is_code and name not in ("_abc_impl", "annotations")


def walk(roots: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    """All that can be reached, nearest first, each with the name of the field that it is in."""
    waiting = deque(roots.items())
    seen: set[int] = set()
    while waiting and len(seen) < 10 * MOST_ITEMS:
        name, thing = waiting.popleft()
        if id(thing) in seen:
            continue
        seen.add(id(thing))
        yield name, thing
        if isinstance(thing, (dict, *CONTAINERS)):
            items = islice(thing.values() if isinstance(thing, dict) else thing, MOST_ITEMS)
            waiting.extend((f"{name}[{place}]", item) for place, item in enumerate(items))
        else:
            waiting.extend(fields_of(thing).items())


def texts_in(roots: dict[str, Any]) -> list[str]:
    return [show(thing) for _, thing in walk(roots) if isinstance(thing, str)]


class Inspector:
    def __init__(self, case: Case) -> None:
        self._case = case
        self._names: dict[object, str] = {}
        self.frames: list[dict[str, object]] = []

    def name_of(self, thing: object) -> str:
        """As the student's code first called it."""
        return self._names.get(thing) or type(thing).__name__

    def take_frame(self) -> None:
        """An object that fails when it is looked into costs the picture its details, and does not stop the run."""
        try:
            self._take_whole_frame()
        except Exception:
            actors = self._case._scheduler.actors
            self.frames.append({"threads": [{"line": actor.line, "state": actor.state} for actor in actors]})

    def _take_whole_frame(self) -> None:
        case, actors = self._case, self._case._scheduler.actors
        own = [thing for thing in case._shown if type(thing).__module__ == "student"]
        fields = {name: value for name, value in vars(case._program or is_data).items() if is_data(name, value)}
        fields.update({"self." + name: value for name, value in fields_of(own[0] if own else None).items()})
        roots = {**fields, **{str(place): thing for place, thing in enumerate(case._shown)}}
        primitives = [(name, thing) for name, thing in walk(fields) if isinstance(thing, Primitive)]
        for name, thing in primitives + [(name, it._lock) for name, it in primitives if isinstance(it, Condition)]:
            self._names.setdefault(thing, name)
        lists = case._server.lists._lists
        self.frames.append({
            "threads": [self._thread(actor) for actor in actors],
            "primitives": [self._primitive(thing) for _, thing in primitives[:12]],
            "fields": [[name, show(value)] for name, value in fields.items() if self._is_plain(value)][:12],
            "lists": [[key, show(items)] for key, items in islice(lists.items(), 6)],
            "queued": texts_in({**roots, "list": lists.get(case.key, [])}),
            "stored": texts_in(dict(lists)),
        })

    def _is_plain(self, value: object) -> bool:
        return not isinstance(value, Primitive) and type(value).__module__ not in ("driver", "queuelab.client")

    def _thread(self, actor: Actor) -> dict[str, object]:
        state, on = actor.state, actor.waits_on
        if isinstance(on, Condition) and actor not in on._sleepers:
            state, on = "lock", on._lock
        if actor.is_ready is not None and actor.is_ready():
            state = "woken"
        variables: dict[str, Any] = {}
        frame = actor.frame if actor.line else None
        while frame is not None and frame.f_code.co_filename == STUDENT_FILE:
            variables.update({name: value for name, value in frame.f_locals.items() if name != "self"})
            frame = frame.f_back
        return {"line": actor.line, "state": state, "on": self.name_of(on) if on else "", "has": texts_in(variables)}

    def _primitive(self, thing: Primitive) -> dict[str, object]:
        permits = thing._lock if isinstance(thing, Condition) else thing
        kind = next((each for each in (Condition, Semaphore, Event) if isinstance(thing, each)), None)
        return {
            "name": self.name_of(thing),
            "kind": kind.__name__ if kind else "Lock",
            "lock": self.name_of(permits),
            "value": permits._free if isinstance(permits, Permits) else int(getattr(thing, "_is_set", 0)),
            "holders": [actor.index for actor in getattr(permits, "_holders", [])],
        }
