"""What each picture of the manual shows. scripts/pictures starts this with the program and the scenes' names."""
import sys
from contextlib import closing
from pathlib import Path
from typing import Callable

import phones
import samples
from window import EMPTY_SPOT, PICTURES, ROOT, SCREEN, Area, Window, grab, keep, run

LUNCH_RUSH = ROOT / "lessons/examples/01-lunch-rush.toml"
BESIDE_THE_COURSE = Area(574, 56, 702, 700)


def open_lunch_rush(window: Window, minute: float) -> None:
    window.start(LUNCH_RUSH)
    window.click(round(93 + 133 * minute), 731)  # On the timeline.
    window.click(*EMPTY_SPOT)


def start(window: Window) -> None:
    window.start()
    window.save("start")


def rush(window: Window) -> None:
    open_lunch_rush(window, 4.3)
    window.press("space", wait=2)
    grab(SCREEN, "-t", 8, "-c:v", "ffv1", window.home / "film.mkv")
    run("ffmpeg", "-v", "error", "-y", "-i", window.home / "film.mkv", "-vf",
        "fps=15,split[a][b];[a]palettegen=max_colors=128[p];[b][p]paletteuse=dither=none:diff_mode=rectangle",
        PICTURES / "lunch-rush.gif")


def playground(window: Window) -> None:
    open_lunch_rush(window, 4.8)
    window.save("playground")


def threads(window: Window) -> None:
    open_lunch_rush(window, 5.85)
    window.click(190, 520)  # The tab Threads.
    window.click(*EMPTY_SPOT)
    window.save("threads", Area(10, 506, 914, 244))


def lesson(window: Window) -> None:
    window.start_at("backlog", "table", samples.checked(samples.ONE_SLIP))
    window.press("space", wait=14)  # The run pauses where it parts from the prediction.
    window.save("lesson")


def fault(window: Window) -> None:
    code = (ROOT / "lessons/build-threads/blocking-queue.solution.py").read_text().replace("while", "if")
    window.start_at("build-threads", "blocking-queue", {"code": code})
    window.click(58, 676, wait=30)  # Check, and the replay to its end.
    window.click(*EMPTY_SPOT)
    window.save("fault")


def passed(window: Window) -> None:
    code = (ROOT / "lessons/build-threads/leader-followers.solution.py").read_text()
    window.start_at("build-threads", "leader-followers", {"code": code})
    window.click(58, 676, wait=14)  # Check. The code passes, and serves the rush.
    window.click(*EMPTY_SPOT)
    window.save("passed", BESIDE_THE_COURSE)  # The editor would give the solution away.


def console(window: Window) -> None:
    window.start_at("redis", "console")
    for command in [(1217, 537), (717, 537)]:  # B's LRANGE, and A's BLPOP.
        window.click(*command)
        window.press("Return", wait=2)
    window.click(*EMPTY_SPOT)
    window.save("console", BESIDE_THE_COURSE)


def present(window: Window) -> None:
    window.start_at("backlog", "table")
    window.press("F5", wait=2)
    window.press(*["Next"] * 3)
    window.save("present", Area(0, 0, 1280, 580), width=600)


def sheets(window: Window) -> None:
    window.command("class", "1A", "--names", samples.write_class_list(window.home, window.language))
    window.start_at("backlog", "table")
    window.choose_for_teachers(8)
    window.save("sheets", window.dialog())


def marks(window: Window) -> None:
    window.command("class", "1A", "--names", samples.write_class_list(window.home, window.language))
    folder = samples.write_hand_ins(window.home / "1A", window.language)
    window.start()
    window.choose_for_teachers(9)
    window.press("Tab", "space", wait=2)  # Open a folder.
    window.type(str(folder))
    window.press("Return", wait=4)
    run("xdotool", "getactivewindow", "windowsize", 1200, 470, "sleep", 1)
    window.save("marks", window.dialog())


def exercise(window: Window) -> None:
    window.start(samples.write_scenario(window.home))
    window.choose_for_teachers(10)
    window.save("exercise", window.dialog())


def classroom(window: Window) -> None:
    window.start_at("backlog", "overload")
    window.choose_for_teachers(4)
    address = run("zbarimg", "--quiet", "--raw", "--nodbus", window.photograph()).strip()
    window.press("Next")
    keep(phones.photograph(address, window.home), "phone.en.png")
    for option, students in enumerate([7, 4, 13]):
        for _ in range(students):
            phones.vote(address, option)
    window.press("Next", wait=2)
    window.save("spread", width=720)


ALL = ["en", "de", "cs", "zh"]
SCENES: dict[Callable[[Window], None], list[str]] = {
    start: ALL, rush: ["en"], playground: ["en"], threads: ["en"], lesson: ["en"], fault: ["en"],
    passed: ["en"], console: ["en"], classroom: ["en"], present: ALL, sheets: ALL, marks: ALL, exercise: ALL}


def main(program: str, *wanted: str) -> None:
    names = [scene.__name__ for scene in SCENES]
    if unknown := set(wanted) - set(names):
        sys.exit(f"There is no scene {', '.join(unknown)}. Choose from: {', '.join(names)}")
    for scene, languages in SCENES.items():
        for language in languages if not wanted or scene.__name__ in wanted else []:
            print(scene.__name__, language, flush=True)
            with closing(Window(Path(program), language)) as window:
                scene(window)


if __name__ == "__main__":
    main(*sys.argv[1:])
