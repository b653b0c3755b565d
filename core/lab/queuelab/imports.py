"""Gives the student's file, and no other, the scheduler's `threading`, `time` and `queue`, and the stand-in."""

import builtins
import importlib
import importlib.util
import sys
from functools import lru_cache
from types import CodeType, ModuleType
from typing import Any, Callable

from . import primitives
from .client import redis_modules
from .scheduler import DRIVER


def clock() -> float:
    primitives.Primitive.active.touch(DRIVER)
    primitives.Primitive.active.now += 0.001
    return primitives.Primitive.active.now


def sleep(seconds: float) -> None:
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    primitives.Primitive.active.sleep(seconds)


def refused(name: str) -> type:
    def refuse(*arguments: object, **named: object) -> None:
        primitives.Primitive.active.give_up("own_thread", name, primitives.Primitive.active.current.line)

    return type(name, (), {"__init__": refuse})


def replaced(name: str, **members: object) -> ModuleType:
    module = ModuleType(name)
    vars(module).update(vars(importlib.import_module(name)), **members)
    return module


def make_threading() -> ModuleType:
    kinds = ("Lock", "RLock", "Condition", "Semaphore", "BoundedSemaphore", "Event")
    members = {name: getattr(primitives, name) for name in kinds}
    return replaced("threading", **members, **{name: refused(name) for name in ("Thread", "Timer", "Barrier")})


def make_time() -> ModuleType:
    clocks: dict[str, object] = {}
    for name in ("time", "monotonic", "perf_counter"):
        clocks.update({name: clock, name + "_ns": lambda: int(clock() * 1e9)})
    return replaced("time", sleep=sleep, **clocks)


def make_queue() -> ModuleType:
    """The library's own source, on the scheduler's locks."""
    spec = importlib.util.find_spec("queue")
    assert spec is not None and spec.loader is not None
    module = importlib.util.module_from_spec(spec)
    vars(module)["__builtins__"] = BUILTINS
    spec.loader.exec_module(module)
    vars(module)["SimpleQueue"] = vars(module)["_PySimpleQueue"]
    return module


@lru_cache(maxsize=256)
def compiled(source: str, mode: str) -> CodeType:
    code: CodeType = compile(source, "<string>", mode)
    return code


def remember_generated_code(name: str) -> None:
    """Each schedule defines the student's classes anew, and these two would compile their methods each time."""
    if name == "dataclasses":
        vars(sys.modules[name])["exec"] = lambda source, *scopes: exec(compiled(source, "exec"), *scopes)
    elif name in ("collections", "typing"):
        vars(sys.modules["collections"])["eval"] = lambda source, *scopes: eval(compiled(source, "eval"), *scopes)


MAKERS: dict[str, Callable[[], ModuleType]] = {"threading": make_threading, "time": make_time, "queue": make_queue}
MODULES = redis_modules()


def import_module(name: str, scope: Any = None, local: Any = None, names: Any = (), level: int = 0) -> Any:
    package = name.partition(".")[0]
    if package in ("multiprocessing", "concurrent", "asyncio", "_thread"):
        refused(package)()
    if name in MAKERS and name not in MODULES:
        MODULES[name] = MAKERS[name]()
    if package not in MODULES or level > 0:
        module = builtins.__import__(name, scope, local, names, level)
        remember_generated_code(name)
        return module
    return MODULES.get(name if names else package, MODULES[package])


BUILTINS = {**vars(builtins), "__import__": import_module}
