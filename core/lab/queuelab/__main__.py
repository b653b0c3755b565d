"""`python -m queuelab check WORKER` or `run`, in a folder with student.py and driver.py."""

import importlib
import json
import os
import sys
from pathlib import Path

from .check import serve
from .lab import STUDENT_FILE
from .loops import compile_with_visible_loops
from .lunch import play_rush
from .values import describe_error, describe_fault


def main() -> None:
    # The standard streams are the student's from here on: input() finds nothing, and no print can reach QueueLab.
    requests, replies = os.fdopen(os.dup(0), encoding="utf-8"), os.fdopen(os.dup(1), "w", encoding="utf-8")
    nothing = os.open(os.devnull, os.O_RDWR)
    for stream in range(3):
        os.dup2(nothing, stream)

    def refuse(*note: object) -> None:
        print(json.dumps([0, -1, *note]), file=replies, flush=True)
        os._exit(0)

    source = Path(STUDENT_FILE).read_text(encoding="utf-8")
    try:
        code = compile_with_visible_loops(source, STUDENT_FILE)
    except Exception as error:
        refuse("error", *describe_error(error, STUDENT_FILE))
    try:
        importlib.import_module("driver")
    except Exception as error:
        refuse("driver_error", describe_fault(error))
    if sys.argv[1] == "check":
        serve(source, code, requests, replies, int(sys.argv[2]))
    else:
        play_rush(code, json.loads(requests.readline()), replies)
    os._exit(0)


main()
