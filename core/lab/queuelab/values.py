"""The student's values and errors as short texts."""

import traceback
from collections import deque
from itertools import islice
from typing import Any

LONGEST = 120


def show(value: Any, depth: int = 3) -> str:
    """Like repr, but it never runs the student's code."""
    if value is None or isinstance(value, (bool, float)):
        return repr(value)
    if isinstance(value, (str, bytes)):
        return repr(value[:LONGEST])
    if isinstance(value, int):
        return repr(value) if value.bit_length() < 256 else "…"
    if not isinstance(value, (dict, list, deque, tuple, set, frozenset)):
        return type(value).__name__
    first = list(islice(value, 8 if depth > 0 else 0))
    items = [show(item, depth - 1) for item in first]
    if isinstance(value, dict):
        items = [f"{item}: {show(value[key], depth - 1)}" for item, key in zip(items, first)]
    brackets = "()" if isinstance(value, tuple) else "[]" if isinstance(value, (list, deque)) else "{}"
    return brackets[0] + ", ".join(items + ["…"] * (len(value) > len(first)))[:LONGEST] + brackets[1]


def message_of(error: BaseException) -> str:
    """Empty if the student's own `__str__` fails."""
    try:
        return str(error)
    except Exception:
        return ""


def describe_error(error: BaseException, file: str) -> tuple[str, str, int]:
    """Its type, its message, and the last line of `file` on its way."""
    if isinstance(error, SyntaxError) and error.filename == file:
        return type(error).__name__, error.msg, error.lineno or 0
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == file]
    return type(error).__name__, message_of(error)[:400], (lines[-1] or 0) if lines else 0


def describe_fault(error: BaseException) -> str:
    """Of the driver, with its last line on the way."""
    frames = traceback.walk_tb(error.__traceback__)
    places = [f"driver.py:{line}: " for frame, line in frames if frame.f_globals.get("__name__") == "driver"]
    return "".join(places[-1:]) + f"{type(error).__name__}: {error}"
