"""Makes the inputs that `report.py sizes` times: those of a usual lesson, and the same ten times as large."""
import pathlib
import random
import shutil
import subprocess

LESSONS = pathlib.Path(__file__).parent.parent.parent / "lessons"
GIVEN = ["Jiří", "Anna-Lena", "Özlem", "Zdeňka", "Jean Luc", "芳", "Maximilian", "Thị Hương"]
FAMILY = ["Novák", "Müller", "de la Cruz", "王", "Nguyễn", "O'Brien", "Šťastná", "Schmidt-Weiß"]
#: By the name that sizes.cpp gives each: its title, and its commands.
FEATURES = {
    "long": ("A scenario of 60 rates and 50 timed events",
             ["run long.toml --events events.jsonl", "screenshot long.toml --at 3000 -o window.png"]),
    "backlog": ("A backlog of 20,000 orders", ["run backlog.toml"]),
    "sweep": ("30 runs of that first scenario", ["sweep long.toml --vary workers.per_minute=10..19 --seeds 3"]),
    "stand-in": ("500 orders on the stand-in for Redis", ["run redis.toml --redis private --speed max"]),
    "class": ("A class list of 30", ["class 3A --names class.csv --force"]),
    "sheets": ("Their sheets", ["worksheet backlog --names class.csv -o sheets",
                                "worksheet redis utilisation --names class.csv --format moodle -o moodle"]),
    "marks": ("Their hand-ins of the whole course", ["grade hand-ins.zip --names class.csv -o marks.xlsx"]),
    "feedback": ("Their feedback as PDF", ["grade hand-ins --format pdf -o feedback"]),
    "lesson": ("An own lesson of 10 steps", ["pack canteen -o canteen.qlesson", "check canteen.qlesson",
                                             "worksheet canteen --variants 3 -o own"]),
    "editor": ("A program of 200 lines, kept in every step", ["try blocking-queue program.py"]),
    "dialogs": ("An invoice, the manual and other dialogs", []),
}


def scenarios(folder: pathlib.Path, scale: int, luck: random.Random) -> None:
    rates = [luck.randrange(5, 90) for _ in range(60 * scale)]
    actions = "".join(f"[[action]]\nat_s = {at * 70 + 5}\nworkers = {luck.randrange(1, 9)}\n"
                      for at in range(50 * scale))
    (folder / "long.toml").write_text(f"[orders]\nper_minute = {rates}\nspacing = 'random'\nbroken = 0.02\n"
                                      f"[workers]\ncount = 4\ntiming = 'random'\nfailure = 0.1\n{actions}")
    (folder / "backlog.toml").write_text(f"orders = {{waiting = {20_000 * scale}, broken = 0.05}}\n"
                                         "workers = {count = 12, per_minute = 60, failure = 0.2}\n")
    (folder / "redis.toml").write_text(f"orders.waiting = {500 * scale}\nworkers.count = 4\n")


def school_class(folder: pathlib.Path, scale: int, luck: random.Random, programs: pathlib.Path) -> None:
    rows = [f"{number};{luck.choice(FAMILY)}{chr(97 + number % 26)}{chr(97 + number // 26)};{luck.choice(GIVEN)};"
            f"s{number}@school.example;{luck.randrange(1, 29)}.3.2009\r\n" for number in range(1, 30 * scale + 1)]
    (folder / "class.csv").write_text("Nr;Name;Vorname;E-Mail;Geburtstag\r\n" + "".join(rows), encoding="utf-8-sig")
    subprocess.run([programs / "bench_hand_ins", folder / "hand-ins", str(30 * scale)], check=True)
    shutil.make_archive(str(folder / "hand-ins"), "zip", folder / "hand-ins")


def lesson(folder: pathlib.Path, scale: int, luck: random.Random) -> None:
    structure, texts = "format = 1\n", "# The canteen\n@goal I can size a canteen.\n@solved Yes.\n"
    texts += "".join(f"@column.{name} {name}\n" for name in ("minute", "new", "done", "backlog"))
    texts += "".join(f"@slip.{name} Look again.\n" for name in
                     ("forgot-backlog", "did-not-subtract", "more-than-there-was", "queue-is-faster",
                      "one-worker", "other"))
    for step in range(10 * scale):
        rates = [luck.randrange(20, 60), luck.randrange(20, 60), luck.randrange(10), 0]
        structure += (f"[scenario.s{step}]\nminutes = 4\norders = {{per_minute = {rates}, spacing = 'batch'}}\n"
                      f"workers.per_minute = {luck.randrange(12, 20)}\n"
                      f"[[step]]\nid = 's{step}'\nscenario = 's{step}'\nexercise.kind = 'backlog'\n")
        texts += f"\n## s{step}: Day {step + 1}\n" + "A cook makes **{workers.per_minute}** meals a minute. " * 6
        texts += "\n@hint.1 Start with minute 1.\n@hint.2 Carry the rest over.\n@solution Add, then subtract.\n"
    (folder / "canteen").mkdir()
    (folder / "canteen/lesson.toml").write_text(structure)
    (folder / "canteen/en.md").write_text(texts)


def program(folder: pathlib.Path, scale: int) -> None:
    helpers = "".join(f'\n\ndef price_{number}(order):\n    """In cents."""  # {number}\n'
                      f'    return len(order) * {number} if order else "?"\n' for number in range(40 * scale))
    (folder / "program.py").write_text(next(LESSONS.glob("*/blocking-queue.solution.py")).read_text() + helpers)


def make(folder: pathlib.Path, scale: int, programs: pathlib.Path) -> pathlib.Path:
    folder.mkdir()
    luck = random.Random(scale)
    scenarios(folder, scale, luck)
    school_class(folder, scale, luck, programs)
    lesson(folder, scale, luck)
    program(folder, scale)
    return folder
