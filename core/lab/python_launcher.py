"""Runs example.py as `python3 example.py` would, and tells PythonRun what it does.

Reports are lines of JSON on standard error. What the program writes there joins its standard output.
"""

import _thread
import os
import sys
import threading
from json import dumps
from time import monotonic, process_time, sleep, thread_time
from traceback import TracebackException, walk_stack, walk_tb
from types import FrameType, ModuleType
from typing import Iterable

FILE = "example.py"
BEAT_S = 0.1
MOST_LINES = 20
MOST_FRAMES = 5
MOST_QUOTED = 320

reports = os.dup(2)
past_the_end = threading.Event()
# Given up when memory has run out, so that this can still be reported.
spare_memory = [bytes(8 << 20)]


def report(**facts: object) -> None:
    try:
        os.write(reports, dumps(facts).encode() + b"\n")
    except BrokenPipeError:  # QueueLab is gone.
        os._exit(1)


def own_lines(frames: Iterable[tuple[FrameType, int]]) -> list[int]:
    return [line for frame, line in frames if frame.f_code.co_filename == FILE and line]


def beat() -> None:
    """Its thread is unknown to `threading`, so the program does not see it."""
    while True:
        try:
            lines = {line for frame in sys._current_frames().values() for line in own_lines(walk_stack(frame))[:1]}
            others = [each for each in threading.enumerate() if not each.daemon and each is not threading.main_thread()]
            report(clock=monotonic(), busy=process_time() - thread_time(), lines=sorted(lines)[:MOST_LINES],
                   strays=len(others) if past_the_end.is_set() else 0)
        except MemoryError:
            pass
        sleep(BEAT_S)


def line_of(error: BaseException) -> int:
    if isinstance(error, SyntaxError) and error.filename == FILE:
        return error.lineno or 0
    return ([0] + own_lines(walk_tb(error.__traceback__)))[-1]


def report_error(error: BaseException) -> None:
    spare_memory.clear()
    summary = TracebackException.from_exception(error)  # Its text outlives an exception whose `__str__` fails.
    message = error.msg if isinstance(error, SyntaxError) else summary
    report(error=type(error).__name__, message=str(message)[:MOST_QUOTED], line=line_of(error))
    summary.stack[:] = [frame for frame in summary.stack if frame.filename == FILE][-MOST_FRAMES:]
    os.write(2, "".join(summary.format(chain=False)).encode(errors="backslashreplace"))


def report_error_of_thread(failure: threading.ExceptHookArgs) -> None:
    if failure.exc_value is not None and not isinstance(failure.exc_value, SystemExit):
        report_error(failure.exc_value)


def main() -> None:
    os.dup2(1, 2)
    threading.excepthook = report_error_of_thread
    program = ModuleType("__main__")
    program.__file__ = os.path.abspath(FILE)
    sys.modules.update(queuelab_launcher=sys.modules["__main__"], __main__=program)
    sys.argv = [FILE]
    _thread.start_new_thread(beat, ())
    try:
        with open(FILE, "rb") as source:
            code = compile(source.read(), FILE, "exec")
        exec(code, vars(program))
    except SystemExit as leaving:
        report(exit=line_of(leaving))
        raise
    except BaseException as error:
        report_error(error)
    finally:
        past_the_end.set()


main()
