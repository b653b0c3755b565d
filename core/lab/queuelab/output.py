"""Takes what the student's code prints away from the lines that QueueLab reads."""

import io
import sys
from typing import Callable, Optional

MOST_CHARACTERS = 100_000


class Output(io.TextIOBase):
    note: Optional[Callable[[str, str], None]] = None
    room = MOST_CHARACTERS

    def write(self, text: str) -> int:
        if self.note and self.room >= 0:
            fitting, self.room = text[:self.room], self.room - len(text) - 1
            self.note("print", fitting)
            if self.room < 0:
                self.note("flood", "")
        return len(text)


#: Always the same object, since a logger keeps the one that it began with.
OUTPUT = Output()


def capture_output(note: Optional[Callable[[str, str], None]]) -> None:
    OUTPUT.note, OUTPUT.room = note, MOST_CHARACTERS
    vars(sys).update(stdout=OUTPUT, stderr=OUTPUT)
