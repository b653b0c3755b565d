"""Runs the schedules that QueueLab asks for: one line of JSON for each request, and one for each reply."""

import gc
import json
import os
import sys
import threading
from types import CodeType
from typing import TextIO

from .case import Case
from .inspection import Inspector
from .lab import Over, cases
from .local_lines import local_lines
from .output import capture_output
from .scheduler import Scheduler
from .values import describe_fault


def run_schedule(code: CodeType, scheduler: Scheduler, number: int, is_replay: bool) -> str:
    case = Case(code, scheduler)
    inspector = Inspector(case)
    scheduler.on_step = inspector.take_frame if is_replay else None
    capture_output(scheduler.note if is_replay else None)
    if "random" in sys.modules:
        sys.modules["random"].seed(0)

    def set_up() -> None:
        try:
            cases[number](case)
        except Exception as error:
            scheduler.note("driver_error", describe_fault(error))
            raise Over from None

    scheduler.run(set_up)
    bodies = [actor.body for actor in scheduler.actors]
    reply = {
        "threads": [[actor.name, bodies.index(actor.body)] for actor in scheduler.actors],
        "promises": case._promises,
        "steps": [figure for step in scheduler.steps for figure in step],
        "notes": scheduler.notes,
        "frames": inspector.frames,
    }
    return json.dumps(reply, default=inspector.name_of, separators=(",", ":"))


def serve(source: str, code: CodeType, requests: TextIO, replies: TextIO, worker: int) -> None:
    if hasattr(os, "sched_setaffinity"):  # The baton passes several times as fast within one core.
        cores = sorted(os.sched_getaffinity(0))
        os.sched_setaffinity(0, [cores[worker % len(cores)]])
    threading.stack_size(1 << 21)
    gc.disable()  # What is left of one run must not be finalised in the middle of another.
    local = local_lines(source)
    print(json.dumps({"cases": len(cases)}), file=replies, flush=True)
    for count, request in enumerate(requests):
        number, choices, is_replay = json.loads(request)
        scheduler = Scheduler(choices, local)
        print(run_schedule(code, scheduler, number, is_replay), file=replies, flush=True)
        scheduler.tear_down()
        if count % 64 == 63:
            gc.collect(0)
