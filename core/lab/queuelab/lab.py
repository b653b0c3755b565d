"""What a driver can do in a case of Check and in the rush of Run alike."""

import sys
from types import CodeType, ModuleType
from typing import Any, Callable, Optional, TypeVar

from .values import describe_error, show

STUDENT_FILE = "student.py"
Function = TypeVar("Function", bound=Callable[..., None])
cases: list[Callable[..., None]] = []
rushes: list[Callable[..., None]] = []


def case(function: Function) -> Function:
    cases.append(function)
    return function


def rush(function: Function) -> Function:
    rushes.append(function)
    return function


class Over(BaseException):
    """Unwinds a thread whose run has ended."""


class Lab:
    #: The key of the task's list on Redis.
    key = "lunch"

    def __init__(self, code: CodeType) -> None:
        self._code = code
        self._program: Optional[ModuleType] = None

    def note(self, kind: str, *details: object) -> None:
        raise NotImplementedError

    def give_up(self, kind: str, *details: object) -> None:
        """Notes why the run cannot go on, and ends it."""
        raise NotImplementedError

    def find(self, name: str) -> Any:
        """Something that the student's file must define."""
        if self._program is None:
            self._program = sys.modules["student"] = ModuleType("student")
            vars(self._program).update(self._globals())
            self._guarded((), exec, self._code, vars(self._program))
        if not hasattr(self._program, name):
            self.give_up("missing", name)
        return getattr(self._program, name)

    def new(self, name: str, *arguments: object) -> Any:
        return self._guarded((), self.find(name), *arguments)

    def call(self, target: object, method: str, *arguments: object, may_raise: Any = (), counts_as: str = "") -> Any:
        """Calls the student's method. An exception of the type `may_raise` is returned; any other is a fault."""
        if not hasattr(target, method):
            self.give_up("missing", f"{type(target).__name__}.{method}")
        self.enter(counts_as or method, *arguments)
        try:
            result = self._guarded(may_raise, getattr(target, method), *arguments)
        except may_raise as error:
            self.note("raise", type(error).__name__)
            return error
        self.leave(result)
        return result

    def enter(self, name: str, *arguments: object) -> None:
        """A function of the driver's own begins."""
        self.note("call", name, *(show(each) for each in arguments if not callable(each)))

    def leave(self, result: object = None) -> None:
        self.note("return", show(result))

    def _globals(self) -> dict[str, object]:
        return {"__file__": STUDENT_FILE}

    def _guarded(self, allowed: Any, function: Callable[..., Any], *arguments: object) -> Any:
        try:
            return function(*arguments)
        except Over:
            raise
        except allowed:
            raise
        except BaseException as error:
            details = describe_error(error, STUDENT_FILE)
        self.give_up("error", *details)  # Outside the handler, so that a huge allocation is gone.
