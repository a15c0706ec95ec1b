"""How often `stress --fix` repairs a solution, whether its repairs hold, and how long they take."""

import json
import os
import random
import statistics
import subprocess
import time
from pathlib import Path

from .mutants import SOLUTIONS, mutants
from .timing import LOCKJUDGE, ROOT, report, run

SOURCES = ROOT / "tests" / "solutions"
SAMPLE = int(os.environ.get("LOCKJUDGE_MUTANTS", "100"))
# Mutants flatter a search that shares their edits, so these slips were written apart from it.
SLIPS = [
    ("brute.py", "range(1, m + n)", "range(1, n + 1)"),
    ("brute.py", "stamp(top, left, -1)", "stamp(left, top, -1)"),
    ("brute.py", "zip(*key[::-1])", "zip(*key)"),
    ("brute.js", "turn < 4", "turn < 3"),
    ("brute.js", "cell === 1", "cell >= 1"),
    ("brute.java", "r < n; r++) for (int c = 0; c < n", "r < m; r++) for (int c = 0; c < m"),
    ("brute.cpp", "left < m + n;", "left < m + n - 1;"),
    ("brute.go", "open = open && board", "open = open || board"),
    ("brute.rs", "for top in 1..m + n", "for top in 2..m + n"),
    ("brute.kt", "repeat(4)", "repeat(3)"),
]


def passes(file: Path, *options: str | Path) -> bool:
    command = [LOCKJUDGE, "grade", "-q", "--fail-fast", file, *options]
    status = subprocess.run(command, capture_output=True).returncode
    if status not in (0, 1):
        raise subprocess.CalledProcessError(status, command)
    return status == 0


def repair(file: Path, further: Path) -> tuple[float, bool] | None:
    """Returns the seconds that a repair took and whether it holds on further cases, if one was found."""
    start = time.perf_counter()
    done = subprocess.run([LOCKJUDGE, "stress", "--fix", file, "--format", "json"], capture_output=True)
    seconds = time.perf_counter() - start
    fix = json.loads(done.stdout)["fix"]
    if fix is None:
        return None
    lines = file.read_text().split("\n")
    for edit in fix["edits"]:
        lines[edit["line"] - 1] = edit["after"]
    file.write_text("\n".join(lines))
    return seconds, passes(file, "-c", further)


def further_cases(scratch: Path) -> Path:
    further = scratch / "further.csv"
    run([LOCKJUDGE, "gen", "--seed", "991", "--count", "600", "--size", "3..9", "-o", further])
    return further


def summarise(what: str, outcomes: list[tuple[float, bool] | None]) -> list[float]:
    found = [outcome for outcome in outcomes if outcome]
    print(f"{what}: {len(found)} of {len(outcomes)} repaired, {sum(not holds for _, holds in found)} refuted")
    return [seconds for seconds, _ in found]


def of_mutants(scratch: Path) -> None:
    texts = [text for name in SOLUTIONS for text in dict.fromkeys(mutants((SOURCES / f"{name}.py").read_text()))]
    random.Random(0).shuffle(texts)
    file, further = scratch / "a.py", further_cases(scratch)
    outcomes: list[tuple[float, bool] | None] = []
    while len(outcomes) < SAMPLE:
        file.write_text(texts.pop())
        if not passes(file):
            outcomes.append(repair(file, further))
            print(f"mutant {len(outcomes)}: {outcomes[-1]}", flush=True)
    seconds = statistics.median(summarise("mutants", outcomes))
    grading = run([LOCKJUDGE, "grade", "-q", SOURCES / "brute.py"])
    report("median repair against grading a brute force", seconds / grading.seconds, "at most 3")


def of_slips(scratch: Path) -> None:
    further, outcomes = further_cases(scratch), []
    for name, right, wrong in SLIPS:
        (scratch / name).write_text((SOURCES / name).read_text().replace(right, wrong))
        outcomes.append(repair(scratch / name, further))
        print(f"{name}, {wrong}: {outcomes[-1]}", flush=True)
    summarise("natural slips", outcomes)
