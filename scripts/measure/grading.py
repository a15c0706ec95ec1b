"""Grading a whole class: where the CPU goes, and the judge's own memory."""

import csv
import json
import marshal
import os
import shutil
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from .timing import LOCKJUDGE, ROOT, Command, report

KEY, LOCK = "[[0,0,0],[1,0,0],[0,1,1]]", "[[1,1,1],[1,1,0],[1,0,1]]"
# The share of each language among public solutions, in hundredths.
CLASS = {"java": 31, "py": 27, "cpp": 22, "js": 20}
# A right solution is called on the standard suite, and then cross-checked on fresh cases.
FRESH_CASES = 30
CALLS = 299 + FRESH_CASES


def write_class(folder: Path, sizes: dict[str, int]) -> None:
    """Distinct brute-force submissions. One C++ file in seven includes <bits/stdc++.h>."""
    folder.mkdir()
    for extension, size in sizes.items():
        source = (ROOT / "tests" / "solutions" / f"brute.{extension}").read_text()
        for number in range(size):
            text = source.replace("left", f"left{number}")
            if extension == "cpp" and number % 7 == 6:
                text = text.replace("#include <string>\n#include <vector>", "#include <bits/stdc++.h>")
            (folder / f"{number}.{extension}").write_text(text)


def busy_ticks() -> tuple[int, int]:
    """The machine's busy and total time. Sandboxed processes are not all counted in the judge's own usage."""
    user, nice, system, idle, waiting, *rest = map(int, Path("/proc/stat").read_text().split("\n")[0].split()[1:8])
    busy = user + nice + system + sum(rest)
    return busy, busy + idle + waiting


@dataclass(frozen=True)
class Spent:
    """The CPU seconds of one run of `grade`."""

    machine: float
    judge: float
    calls: float
    busy_share: float

    @property
    def sandboxes(self) -> float:
        """This is what ran in the sandboxes outside the calls."""
        return self.machine - self.judge - self.calls


def grade(scratch: Path, *arguments: str | Path) -> Spent:
    results, tick = scratch / "results.json", os.sysconf("SC_CLK_TCK")
    command: Command = [LOCKJUDGE, "grade", "-qj2", *arguments, "-o", results]
    before = busy_ticks()
    judge = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    # Until it is reaped, its own time can be read apart from its children's.
    os.waitid(os.P_PID, judge.pid, os.WEXITED | os.WNOWAIT)
    own = sum(map(int, Path(f"/proc/{judge.pid}/stat").read_text().rpartition(")")[2].split()[11:13]))
    busy, total = (after - earlier for after, earlier in zip(busy_ticks(), before, strict=True))
    if judge.wait():
        raise subprocess.CalledProcessError(judge.returncode, command)
    calls = sum(contestant["timing"]["total_ms"] for contestant in json.loads(results.read_text())["contestants"])
    return Spent(busy / tick, own / tick, calls / 1000, busy / total)


def small_cases(scratch: Path, count: int) -> Path:
    file = scratch / f"{count}.csv"
    file.write_text(f'"{KEY}","{LOCK}",true\n' * count)
    return file


def mixed_class(scratch: Path) -> None:
    """Runs on one small case, and on many, give the parts that do not grow with the solutions' work."""
    os.environ["LOCKJUDGE_CACHE_DIR"] = str(scratch / "cache")
    folder = scratch / "class"
    write_class(folder, CLASS)
    whole = grade(scratch, folder)
    title = f"100 submissions, cold cache ({whole.machine:.0f} s of CPU): cores busy"
    report(title, 100 * whole.busy_share, "at least 90", " %")
    shutil.rmtree(scratch / "cache")
    cold, one, many = (grade(scratch, folder, "-c", small_cases(scratch, count)) for count in [1, 1, CALLS])
    compiling = cold.sandboxes - one.sandboxes
    for part, seconds in [
        ("solutions' calls", whole.calls),
        ("compiling", compiling),
        ("the rest, at most 8%", whole.machine - whole.calls - compiling),
        ("  the judge's own process", whole.judge),
        ("  starting sandboxes and runtimes", one.sandboxes),
        ("  fresh state, arguments and replies", many.sandboxes - one.sandboxes),
        ("  runtimes' compiler and collector threads", whole.sandboxes - compiling - many.sandboxes),
        ("the cross-check, within all those", (many.machine - one.machine) * FRESH_CASES / CALLS),
    ]:
        report(f"  {part}", 100 * seconds / whole.machine, f"{seconds:.1f} s", " %")


def fork_floor(scratch: Path, source: Path) -> float:
    with (ROOT / "testcases" / "standard.csv").open() as suite:
        cases = [(json.loads(row["key"]), json.loads(row["lock"])) for row in csv.DictReader(suite)]
    (scratch / "cases").write_bytes(marshal.dumps(len(cases)) + b"".join(map(marshal.dumps, cases)))
    command: Command = [sys.executable, "-S", Path(__file__).with_name("fork_floor.py"), source, scratch / "cases"]
    return float(subprocess.run(command, check=True, capture_output=True).stdout)


def quick_solution(scratch: Path) -> None:
    """The quicker a solution is, the more the judge's own share shows."""
    for name in ["early.py", "brute.py"]:
        runs = [grade(scratch, ROOT / "tests" / "solutions" / name) for _ in range(5)]
        ratio = statistics.median(spent.machine / spent.calls for spent in runs)
        report(f"{name}: all CPU against its calls", ratio, "at most 1.2")
        floor = statistics.median(fork_floor(scratch, ROOT / "tests" / "solutions" / name) for _ in range(5))
        report("  the same for a bare loop of forks", floor, "the floor")


def judge_memory(scratch: Path) -> None:
    """Read from /proc, since `wait` would give the largest of the judge and its children."""
    for size in [100, 1000]:
        write_class(scratch / str(size), {"py": size})
        command: Command = [LOCKJUDGE, "grade", "-qj2", scratch / str(size), "-c", small_cases(scratch, 40)]
        judge, peak = subprocess.Popen(command, stdout=subprocess.DEVNULL), 0
        while judge.poll() is None:
            lines = Path(f"/proc/{judge.pid}/status").read_text().splitlines()
            peak = max([peak] + [int(line.split()[1]) for line in lines if line.startswith("VmHWM")])
            time.sleep(0.005)
        report(f"the judge's peak with {size} submissions on 40 cases", peak / 1024, "flat", " MB")
