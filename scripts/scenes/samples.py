"""A made-up class, and its work on lesson 2."""
import json
from pathlib import Path

from window import Json

# The names that each language uses on sample forms.
NAMES = {
    "en": ["Alex Example", "Billie Sample", "Chris Specimen", "Jane Doe", "John Doe", "Sam Model"],
    "de": ["Anna Beispiel", "Ben Muster", "Erika Mustermann", "Lena Probe", "Max Mustermann", "Otto Normal"],
    "cs": ["Adam Vzorný", "Eva Vzorová", "Jan Příklad", "Jana Ukázková", "Petr Pokusný", "Tereza Zkušební"],
    "zh": ["张三", "李四", "王五", "赵六", "孙七", "周八"],
}


def backlog_table(done: list[int], backlog: list[int]) -> dict[str, str]:
    columns = {"done": done, "backlog": backlog}
    return {f"{row}.{name}": str(cell) for name, cells in columns.items() for row, cell in enumerate(cells, 1)}


def workers_table(minutes: list[int]) -> dict[str, str]:
    return {f"{count}.{name}": str(cell) for count, needed in enumerate(minutes, 1)
            for name, cell in (("capacity", 15 * count), ("minutes", needed))}


RIGHT = backlog_table([15] * 4, [25, 50, 45, 30])
FORGETS_THE_BACKLOG = backlog_table([15, 15, 10, 0], [25, 25, 0, 0])
ONE_SLIP = backlog_table([15] * 4, [25, 25, 20, 5])


def checked(answers: dict[str, str]) -> Json:
    return {"answers": answers, "checked": True, "seen": True, "variant": "00000"}


def write_class_list(folder: Path, language: str) -> Path:
    (folder / "names.txt").write_text("\n".join(NAMES[language]), encoding="utf-8")
    return folder / "names.txt"


def write_hand_ins(folder: Path, language: str) -> Path:
    """One for everybody but the last."""
    tables = [RIGHT, ONE_SLIP, RIGHT, FORGETS_THE_BACKLOG, RIGHT]
    minutes = [[40, 20, 14, 10], [40, 20, 14, 10], [40, 20, 13, 10], [40, 30, 20, 10], [40, 20, 14, 10]]
    dinner: list[list[int]] = [[20, 30, 5, 0], [20, 30, 5, 0], [20, 10, 0, 0], [], [20, 30, 5, 0]]
    folder.mkdir()
    for index, name in enumerate(NAMES[language][:-1]):
        steps = {"table": checked(tables[index]), "workers": checked(workers_table(minutes[index])),
                 "still-arriving": checked(workers_table([60, 24, 15, 11] if index % 2 == 0 else minutes[index]))}
        if dinner[index]:
            steps["check"] = checked(backlog_table([30, 30, 30, 15], dinner[index]))
        if index == 2:
            steps["table"]["first_mistake"] = {"variant": "00000", "answers": FORGETS_THE_BACKLOG}
        hand_in = {"about": "QueueLab hand-in", "format": 2, "name": name, "language": language,
                   "lessons": {"backlog": {"steps": steps}}}
        (folder / f"{index}.queuelab").write_text(json.dumps(hand_in))
    return folder


def write_scenario(folder: Path) -> Path:
    """Numbers whose backlog can be worked out on paper."""
    (folder / "lunch.toml").write_text('minutes = 4\norders = { per_minute = [30, 45, 10, 5], spacing = "batch" }\n')
    return folder / "lunch.toml"
