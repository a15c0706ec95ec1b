"""Problem folders: their cost against the built-in problem, large inputs, and growth."""

import json
import os
import random
import sys
from pathlib import Path

from .grading import KEY, LOCK
from .overhead import CASES, PYTHON
from .timing import LOCKJUDGE, Command, medians, report


def folder(scratch: Path, name: str, signature: str, solution: str) -> Command:
    """Makes a problem without cases, and returns the command that grades it."""
    (scratch / name).mkdir()
    (scratch / name / "problem.toml").write_text(f'signature = "{signature}"\n')
    (scratch / f"{name}.py").write_text(solution)
    return [LOCKJUDGE, "grade", scratch / f"{name}.py", "-p", scratch / name, "-q", "-j1"]


def lengths(scratch: Path, cases: int, length: int) -> tuple[Command, Path]:
    name = f"{cases}x{length}"
    command = folder(scratch, name, "solution(nums: int[]) -> int", "def solution(nums):\n    return len(nums)\n")
    dice = random.Random(0)
    arrays = (dice.choices(range(-(10**9), 10**9), k=length) for _ in range(cases))
    file = scratch / name / "cases.json"
    with file.open("w") as out:
        for index, nums in enumerate(arrays):
            out.write(("," if index else "[") + json.dumps({"nums": nums, "expected": length}))
        out.write("]")
    return command, file


def problems(scratch: Path) -> None:
    os.environ["LOCKJUDGE_CACHE_DIR"] = str(scratch / "cache")
    as_folder = folder(scratch, "lock", "solution(key: int[][], lock: int[][]) -> bool", PYTHON)
    (scratch / "lock" / "cases.csv").write_text("key,lock,expected\n" + f'"{KEY}","{LOCK}",true\n' * CASES)
    built_in: Command = [LOCKJUDGE, "grade", scratch / "lock.py", "-c", scratch / "lock" / "cases.csv", "-q", "-j1"]
    own, tuned = medians([as_folder, built_in], 9)
    report(f"{CASES} small cases, problem folder against built in", own.seconds / tuned.seconds, "at most 1.15")

    large, file = lengths(scratch, 20, 500_000)
    loads = [sys.executable, "-c", "import json, sys; json.loads(open(sys.argv[1]).read())", str(file)]
    fewer, shorter = lengths(scratch, 2, 500_000)[0], lengths(scratch, 20, 50_000)[0]
    whole, python, *tenths = medians([large, loads, fewer, shorter], 5)
    report("20 cases of 500,000 integers, against json.loads", whole.seconds / python.seconds, "at most 1")
    for what, tenth in zip(["cases", "input"], tenths, strict=True):
        report(f"Time with 10 times the {what}", whole.seconds / tenth.seconds, "at most about 10")
        report(f"Memory with 10 times the {what}", whole.peak_mb / tenth.peak_mb, "at most about 10")
