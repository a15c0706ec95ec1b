"""Grading a whole class: where the CPU goes, and the judge's own memory."""

import json
import os
import shutil
import statistics
import subprocess
import time
from pathlib import Path

from .timing import LOCKJUDGE, ROOT, Command, report, run

KEY, LOCK = "[[0,0,0],[1,0,0],[0,1,1]]", "[[1,1,1],[1,1,0],[1,0,1]]"
# The share of each language among public solutions, in hundredths.
CLASS = {"java": 31, "py": 27, "cpp": 22, "js": 20}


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


def mixed_class(scratch: Path) -> None:
    """Compiling is the difference between a cold and a warm run on one case. The judge is what is left."""
    os.environ["LOCKJUDGE_CACHE_DIR"] = str(scratch / "cache")
    write_class(scratch / "class", CLASS)
    results = scratch / "results.json"

    def busy_seconds(*arguments: str | Path, status: int = 0) -> tuple[float, float]:
        before = busy_ticks()
        run([LOCKJUDGE, "grade", "-qj2", *arguments], status)
        busy, total = (after - earlier for after, earlier in zip(busy_ticks(), before, strict=True))
        return busy / os.sysconf("SC_CLK_TCK"), busy / total

    cold, share = busy_seconds(scratch / "class", "-o", results)
    report(f"100 submissions, cold cache ({cold:.0f} s of CPU): cores busy", 100 * share, "at least 90", " %")
    shutil.rmtree(scratch / "cache")
    (scratch / "one.csv").write_text(f'"{KEY}","{LOCK}",true\n')
    with_builds, _ = busy_seconds(scratch / "class", "-c", scratch / "one.csv")
    compiling = with_builds - busy_seconds(scratch / "class", "-c", scratch / "one.csv")[0]
    contestants = json.loads(results.read_text())["contestants"]
    solutions = sum(contestant["timing"]["total_ms"] for contestant in contestants) / 1000
    for part, seconds in [("compiling", compiling), ("solutions", solutions), ("judge", cold - compiling - solutions)]:
        report(f"  {part}", 100 * seconds / cold, f"{seconds:.1f} s", " %")


def quick_solution(scratch: Path) -> None:
    """The quicker a solution is, the more the judge's own share shows."""
    results = scratch / "results.json"

    def ratio(name: str) -> float:
        before, _ = busy_ticks()
        run([LOCKJUDGE, "grade", "-qj2", ROOT / "tests" / "solutions" / name, "-o", results])
        milliseconds = 1000 * (busy_ticks()[0] - before) / os.sysconf("SC_CLK_TCK")
        return milliseconds / float(json.loads(results.read_text())["contestants"][0]["timing"]["total_ms"])

    for name in ["early.py", "brute.py"]:
        report(f"{name}: all CPU against its calls", statistics.median(ratio(name) for _ in range(5)), "at most 1.2")


def judge_memory(scratch: Path) -> None:
    """Read from /proc, since `wait` would give the largest of the judge and its children."""
    (scratch / "cases.csv").write_text(f'"{KEY}","{LOCK}",true\n' * 40)
    for size in [100, 1000]:
        write_class(scratch / str(size), {"py": size})
        command: Command = [LOCKJUDGE, "grade", "-qj2", scratch / str(size), "-c", scratch / "cases.csv"]
        judge, peak = subprocess.Popen(command, stdout=subprocess.DEVNULL), 0
        while judge.poll() is None:
            lines = Path(f"/proc/{judge.pid}/status").read_text().splitlines()
            peak = max([peak] + [int(line.split()[1]) for line in lines if line.startswith("VmHWM")])
            time.sleep(0.005)
        report(f"the judge's peak with {size} submissions on 40 cases", peak / 1024, "flat", " MB")
