"""The real window on an X display of its own, worked by keys and clicks."""
import hashlib
import json
import os
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any, NamedTuple, Optional

ROOT = Path(__file__).resolve().parents[2]
PICTURES = ROOT / "docs/pictures"
Json = dict[str, Any]


class Area(NamedTuple):
    left: int
    top: int
    width: int
    height: int


SCREEN = Area(0, 0, 1280, 760)
EMPTY_SPOT = (4, 4)


def run(*words: object) -> str:
    return subprocess.run([str(word) for word in words], check=True, text=True, stdout=subprocess.PIPE).stdout


def grab(area: Area, *output: object) -> None:
    run("ffmpeg", "-v", "error", "-y", "-f", "x11grab", "-draw_mouse", 0, "-framerate", 20,
        "-video_size", f"{area.width}x{area.height}", "-i", f"{os.environ['DISPLAY']}+{area.left},{area.top}", *output)


def keep(picture: Path, name: str) -> None:
    run("pngquant", "--force", "--strip", "--nofs", "--speed", 1, "--output", PICTURES / name, 128, picture)
    run("optipng", "-quiet", PICTURES / name)


class Window:
    """Each starts with empty preferences, in a home folder that goes with it."""

    def __init__(self, program: Path, language: str) -> None:
        self.program, self.language = program, language
        self._folder = tempfile.TemporaryDirectory()
        self.home = Path(self._folder.name)
        self._environment = {**os.environ, "HOME": str(self.home), "XDG_CONFIG_HOME": str(self.home),
                             "XDG_RUNTIME_DIR": str(self.home), "LANG": "C.UTF-8",
                             "QUEUELAB_CLASS_ADDRESS": "127.0.0.1"}
        self._process: Optional[subprocess.Popen[bytes]] = None

    def close(self) -> None:
        if self._process:
            self._process.terminate()
            self._process.wait()
        self._folder.cleanup()

    def command(self, *words: object) -> None:
        subprocess.run([self.program, *map(str, words)], check=True, env=self._environment, capture_output=True)

    def start(self, *files: Path) -> None:
        self._process = subprocess.Popen([self.program, "--lang", self.language, *files], env=self._environment)
        run("timeout", 60, "xdotool", "search", "--sync", "--onlyvisible", "--pid", self._process.pid)
        self.move_mouse_away()
        time.sleep(3)

    def start_at(self, lesson: str, step: str, record: Optional[Json] = None) -> None:
        """Continues the guest's course at a step, which holds the work in `record`."""
        folder = self.home / "QueueLab/progress"
        folder.mkdir(parents=True)
        lessons = {lesson: {"last_step": step, "steps": {step: {"seen": True, "answers": {}, **(record or {})}}}}
        (folder / f"{hashlib.sha256(b'').hexdigest()[:20]}.json").write_text(
            json.dumps({"format": 2, "name": "", "last_lesson": lesson, "lessons": lessons}))
        self.start()
        self.press("Tab", "Tab", "Tab", "space")
        self.click(*EMPTY_SPOT)  # This takes the keyboard's frame off the text.

    def move_mouse_away(self) -> None:
        run("xdotool", "mousemove", *EMPTY_SPOT)

    def click(self, x: int, y: int, wait: float = 1) -> None:
        run("xdotool", "mousemove", x, y, "click", 1)
        time.sleep(wait)

    def press(self, *keys: str, wait: float = 1) -> None:
        run("xdotool", "key", "--delay", 150, *keys)
        time.sleep(wait)

    def type(self, text: str) -> None:
        run("xdotool", "type", "--delay", 10, text)

    def choose_for_teachers(self, entry: int) -> None:
        """By its place, from 1, in the menu at the top right. That is the same in every language."""
        self.click(1250, 25)
        self.press(*["Down"] * entry, "Return", wait=3)

    def dialog(self) -> Area:
        lines = run("xdotool", "getactivewindow", "getwindowgeometry", "--shell").split()
        place = dict(line.split("=") for line in lines)
        return Area(int(place["X"]), int(place["Y"]), int(place["WIDTH"]), int(place["HEIGHT"]))

    def photograph(self, area: Area = SCREEN, width: Optional[int] = None) -> Path:
        grab(area, "-frames:v", 1, "-vf", f"scale={width or area.width}:-1:flags=lanczos", self.home / "screen.png")
        return self.home / "screen.png"

    def save(self, name: str, area: Area = SCREEN, width: Optional[int] = None) -> None:
        """A slide needs a smaller `width`, or its letters would outgrow the manual's headings."""
        keep(self.photograph(area, width), f"{name}.{self.language}.png")
