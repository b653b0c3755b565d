"""Runs the benchmarks and prints the table of docs/performance.md. scripts/bench starts it. Linux only.

Usage: report.py BIN_FOLDER PYTHON_WITH_SIMPY [NAME...]
"""
import contextlib
import itertools
import json
import mmap
import os
import pathlib
import re
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time

import inputs

BIN = pathlib.Path(sys.argv[1])
HERE = pathlib.Path(__file__).parent
FOLDER = tempfile.TemporaryDirectory()
WORK = pathlib.Path(FOLDER.name)
os.environ.update(XDG_CONFIG_HOME=FOLDER.name, XDG_RUNTIME_DIR=FOLDER.name, LC_ALL="C.UTF-8")

CROWDED = "orders = {waiting = 100000, per_minute = 900}\nworkers = {count = 64, timing = 'random', failure = 0.05}"
RANDOM = "minutes = %d\norders = {per_minute = %d, spacing = 'random'}\n" \
         "workers = {count = %d, timing = 'random', failure = 0.05}"


def row(what, figure, goal=""):
    print(f"| {what} | {figure} | {goal} |", flush=True)


def scenario(toml):
    path = WORK / "scenario.toml"
    path.write_text(toml)
    return path


def measure(*command):
    """Returns the JSON that a command prints, with its wall time and its peak memory."""
    output = WORK / "output.json"
    start = time.perf_counter()
    with output.open("wb") as file:
        subprocess.run(["time", "-f", "%M", "-o", WORK / "memory", *map(str, command)], stdout=file, check=True)
    seconds = time.perf_counter() - start
    return json.loads(output.read_text()) | {"seconds": seconds, "mb": int((WORK / "memory").read_text()) / 1024}


@contextlib.contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextlib.contextmanager
def display():
    """A screen of its own, as bytes."""
    with running("Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-fbdir", WORK, "-noreset",
                 stdout=subprocess.PIPE) as server:
        os.environ["DISPLAY"] = ":" + server.stdout.readline().decode().strip()
        with (WORK / "Xvfb_screen0").open("rb") as file:
            yield mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)


def wait_for(condition):
    deadline = time.monotonic() + 20
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError("Waited in vain.")
        time.sleep(0.002)


def launch():
    with display() as screen:
        def shows_the_road():
            return screen.find(bytes([0x5E, 0x4C, 0x46]), 1920 * 4 * 330, 1920 * 4 * 450) >= 0

        times = []
        for _ in range(9):
            wait_for(lambda: not shows_the_road())
            start = time.perf_counter()
            with running(BIN / "queuelab"):
                wait_for(shows_the_road)
                times.append(time.perf_counter() - start)
        row("First frame on the screen, from launch", f"{statistics.median(times) * 1000:.0f} ms", "300 ms")

        with running(BIN / "queuelab", scenario(CROWDED)) as app:
            def cpu_seconds():
                tasks = pathlib.Path(f"/proc/{app.pid}/task").iterdir()
                return sum(int((task / "schedstat").read_text().split()[0]) for task in tasks) / 1e9

            time.sleep(3)
            before = cpu_seconds()
            time.sleep(5)
            row("Processor while paused", f"{(cpu_seconds() - before) / 5:.2%}", "1 %")


def frames():
    with display():
        for speed, seconds in (3, 20), (1000, 10):
            result = measure(BIN / "bench_frames", scenario(CROWDED), speed, seconds)
            row(f"Frame at 1920×1080, 64 taxis, 100,000 waiting, {speed}×",
                f"median {result['median_ms']:.1f} ms, 99 % in {result['p99_ms']:.1f} ms; "
                f"{result['frames_per_s']} frames a second at {result['speed']:.0f}×; {result['mb']:.0f} MB",
                "8 ms, 120 MB")


def seek():
    with display():
        for days in 1, 10:
            result = measure(BIN / "bench_seek", scenario(RANDOM % (1440 * days, 70, 6)))
            row(f"Seek in a run of {24 * days} hours and {100_000 * days:,} orders",
                f"longest {result['longest_ms']:.1f} ms, 99 % painted in {result['painted_p99_ms']:.1f} ms; "
                f"{result['mb']:.0f} MB", "16 ms, 200 MB")


def course():
    with display():
        result = measure(BIN / "bench_course")
        row("Slowest of all steps: open, check, type a key, change language",
            ", ".join(f"{result[key + '_ms']:.0f}" for key in ("open", "check", "type", "language")) + " ms", "100 ms")


def school_day():
    with display():
        sizes = measure(BIN / "bench_school_day", scenario(CROWDED))["period_mb"]
        row("Memory after periods 4, 8 and 12 of a school day",
            ", ".join(f"{size:.0f}" for size in sizes[3::4]) + " MB", "flat")


def classroom():
    with display():
        for phones in 30, 300:
            result = measure(BIN / "bench_classroom", phones)
            if (result["answers"], result["orders"]) != (4 * phones, 3 * phones):
                raise ValueError("Some answers or orders did not reach the window.")
            row(f"{phones} phones: 99 % of answers and of orders reach the window; frames on the projector",
                f"in {result['answer_p99_ms']:.0f} and {result['order_p99_ms']:.0f} ms; "
                f"median {result['frame_median_ms']:.1f} ms, 99 % in {result['frame_p99_ms']:.1f} ms", "100 ms; 8 ms")


def code_lab():
    def seconds(task, code, verdict):
        path = WORK / "program.py"
        path.write_text(code)
        start = time.perf_counter()
        answer = subprocess.run([BIN / "queuelab", "try", task, path, "--format", "json"], capture_output=True)
        result = json.loads(answer.stdout)
        if result["verdict"] != verdict or result.get("forced_switches", 2) != 2:
            raise ValueError(f"{task} has not been searched as it should be.")
        return time.perf_counter() - start, result["schedules"]

    for programs in sorted((HERE.parent / "core/verdicts/programs").glob("*.txt")):
        task, times = programs.stem, {"pass": [], "fault": []}
        for entry in programs.read_text().split("### ")[1:]:
            verdict = "pass" if entry.startswith("pass ") else "fault"
            times[verdict].append(seconds(task, entry.partition("\n")[2], verdict))
        own = seconds(task, next(HERE.parent.parent.glob(f"lessons/*/{task}.solution.py")).read_text(), "pass")
        slowest = max(times["pass"] + [own])
        row(f"Check `{task}`", f"fault {max(times['fault'])[0]:.2f} s; solution {own[0]:.2f} s; "
            f"slowest pass {slowest[0]:.2f} s, {slowest[1]:,} schedules", "1 s, 3 s")


def pool():
    print("\n| Handles, bytes in flight, threads | `FirstInFirstOut` | `FirstAwake` | `ACE_TP_Reactor` | Asio |"
          "\n|---|---|---|---|---|")
    for workload in itertools.product((32, 320), (1, 16), (2, 8)):
        runs = [measure(BIN / "bench_pool", *workload) for _ in range(3)]
        median = {key: statistics.median(result[key] for result in runs) for key in runs[0]}
        own = (f"{median[rank] / 1000:.0f}: {median[rank] / median['ace']:.1f}× ACE, "
               f"{median[rank] / median['asio']:.2f}× Asio; "
               f"{median[rank + '_promotions']:.2f} promotions" for rank in ("fifo", "first_awake"))
        print(f"| {', '.join(map(str, workload))} | {' | '.join(own)} "
              f"| {median['ace'] / 1000:.0f} | {median['asio'] / 1000:.0f} |", flush=True)


def redis():
    socket = WORK / "redis.sock"
    server = WORK / "redis-server"
    server.symlink_to(shutil.which("redis-check-rdb"))

    def cli(*command, text=None):
        return subprocess.run(["redis-cli", "-s", socket, *command], input=text, text=True, capture_output=True).stdout

    def work(mode, *options):
        return [BIN / "queuelab", "redis", "work", "--redis", f"unix://{socket}", "--workers", "8",
                "--consume", mode, *options]

    def jobs_per_s(mode, batch):
        jobs = 200_000 if batch == 1 else 500_000
        cli("FLUSHALL")
        cli("--pipe", text="".join(f"RPUSH queuelab:{{demo}}:orders {7001 + index}\r\n" for index in range(jobs)))
        cli("CONFIG", "RESETSTAT")
        start = time.perf_counter()
        subprocess.run(work(mode, "--until-empty", "--batch", str(batch)), check=True, capture_output=True)
        seconds = time.perf_counter() - start
        if int(cli("HGET", "queuelab:{demo}:totals", "done")) != jobs:
            raise ValueError("Not every job was acknowledged.")
        if int(re.findall(r"cmdstat_evalsha:calls=(\d+)", cli("INFO", "commandstats"))[0]) * batch < jobs:
            raise ValueError("A claim took more jobs than it may.")
        return jobs / seconds

    def idle_commands_per_s(mode):
        with running(*work(mode), stderr=subprocess.DEVNULL):
            time.sleep(1)
            cli("CONFIG", "RESETSTAT")
            time.sleep(8)
            calls = re.findall(r"cmdstat_(?:evalsha|lmove|blmove):calls=(\d+)", cli("INFO", "commandstats"))
            return sum(map(int, calls)) / 8

    with running(server, "--port", "0", "--unixsocket", socket, "--save", "", "--appendonly", "yes", "--dir", WORK,
                 stdout=subprocess.DEVNULL):
        wait_for(lambda: "PONG" in cli("PING"))
        peer = statistics.median(measure("node", HERE / "bullmq_peer.cjs", socket, 50_000)["jobs_per_s"]
                                 for _ in range(3))
        for mode in "blocking", "leader-followers", "semaphore", "polling":
            single, batched = (statistics.median(jobs_per_s(mode, batch) for _ in range(3)) for batch in (1, 128))
            row(f"Empty jobs a second, `redis work`, 8 workers, `{mode}`",
                f"One job to a claim: {single:,.0f}, {single / peer:.1f}× BullMQ ({peer:,.0f}). "
                f"Up to 128: {batched:,.0f}. "
                f"Idle: {idle_commands_per_s(mode):.1f} commands a second", "3×" if mode == "leader-followers" else "")


def seconds_of(*command):
    def once():
        start = time.perf_counter()
        subprocess.run([BIN / "queuelab", *map(str, command), "--force"], check=True, capture_output=True)
        return time.perf_counter() - start

    return statistics.median(once() for _ in range(3))


def teacher():
    few, many = (seconds_of("worksheet", "backlog", "--variants", count, "-o", WORK / "sheets") for count in (30, 300))
    row("`worksheet`: 30 and 300 sheets of two pages, with their key", f"{few:.2f} s, {many:.2f} s", "1 s, 10× that")
    test = ("worksheet", "backlog", "redis", "utilisation", "--test", "--minutes", 45, "--exercises",
            "table,overload,still-arriving,commands,permits,reliable,load,endless")
    few, many = (seconds_of(*test, "--variants", count, "-o", WORK / f"tests{count}") for count in (30, 300))
    row("`worksheet --test`: 30 and 300 tests of eight exercises, with their key", f"{few:.2f} s, {many:.2f} s",
        "1 s, 10× that")
    times = []
    for count in 300, 3000:
        subprocess.run([BIN / "bench_hand_ins", WORK / f"class{count}", str(count)], check=True)
        archive = shutil.make_archive(str(WORK / f"class{count}"), "zip", WORK / f"class{count}")
        times.append(seconds_of("grade", archive, "-o", WORK / "marks.xlsx"))
    row("`grade`: zips of 300 and 3,000 whole-course hand-ins", f"{times[0]:.2f} s, {times[1]:.2f} s", "1 s, 10× that")


def sizes():
    """A cell has the slowest action of its kind. Every action goes to the standard error."""
    def milliseconds(folder, command):
        def used():
            usage = resource.getrusage(resource.RUSAGE_CHILDREN)
            return 1000 * (usage.ru_utime + usage.ru_stime)

        before = used()
        subprocess.run([BIN.resolve() / "queuelab", *command.split()], cwd=folder, check=True, capture_output=True,
                       env=os.environ | {"QUEUELAB_PRIVATE_REDIS": "stand-in", "XDG_CONFIG_HOME": str(folder)})
        return used() - before

    def figures(folder):
        inside = json.loads(subprocess.check_output([BIN / "bench_sizes", folder], stderr=subprocess.DEVNULL))
        return {tuple(names): spent for *names, spent in inside} | {
            (feature, "command", command): milliseconds(folder, command)
            for feature, (_, commands) in inputs.FEATURES.items() for command in commands}

    def cell(feature, way):
        actions = [action for action in usual if action[:2] == (feature, way)]
        if not actions:
            return ""
        slowest = max(actions, key=large.get)
        name = f"`{slowest[2].split()[0]}`" if way == "command" else slowest[2]
        return f"{usual[slowest]:,.0f} → {large[slowest]:,.0f}" + f" ({name})" * (len(actions) > 1)

    usual, large = (figures(inputs.make(WORK / f"size{scale}", scale, BIN)) for scale in (1, 10))
    for action in usual:
        print(f"{usual[action]:7.0f} {large[action]:7.0f}  {', '.join(action)}", file=sys.stderr)
    print("\n| Usual input | Library | Command | Window |\n|---|---|---|---|")
    for feature, (title, _) in inputs.FEATURES.items():
        print(f"| {title} | {' | '.join(cell(feature, way) for way in ('library', 'command', 'window'))} |")


def run(toml, *options):
    result = measure(BIN / "queuelab", "run", scenario(toml), "--format", "json", *options)
    return result | {"orders_per_s": result["totals"]["new"] / result["seconds"]}


def engines():
    def best(make):
        return max((make() for _ in range(3)), key=lambda result: result["orders_per_s"])

    own = best(lambda: run(RANDOM % (200_000, 50, 4)))
    peer = best(lambda: measure(sys.argv[2], HERE / "simpy_peer.py", 10_000))
    if abs(peer["mean_wait_s"] / own["totals"]["mean_wait_s"] - 1) > 0.15:
        raise ValueError("SimPy and QueueLab do not run the same model.")
    row("`run`, 10 million orders",
        f"{own['orders_per_s'] / 1e6:.1f} million orders a second, {own['orders_per_s'] / peer['orders_per_s']:.0f}× "
        f"SimPy ({peer['orders_per_s'] / 1e6:.2f} million); {own['mb']:.0f} MB", "30×")
    row("`run --engine lockstep`, 100,000 orders",
        f"{run(RANDOM % (2000, 50, 4), '--engine', 'lockstep')['orders_per_s']:,.0f} orders a second")


if not sys.argv[3:] or set(sys.argv[3:]) - {"pool", "sizes"}:  # Those two have tables of their own.
    print("| What | Measured | Goal |\n|---|---|---|")
for benchmark in launch, frames, seek, course, school_day, classroom, code_lab, engines, redis, teacher, pool, sizes:
    if benchmark.__name__ in sys.argv[3:] or not sys.argv[3:]:
        benchmark()
