"""Several problems in one run, against a run for each, and their growth."""

import os
import shlex
import shutil
from pathlib import Path

from .timing import LOCKJUDGE, Command, medians, report, run

CASES = 30


def write_assignment(folder: Path, problems: int, students: int) -> list[Command]:
    """Returns the command for the whole assignment, and then one for each problem on its own files."""
    whole: list[str | Path] = [LOCKJUDGE, "grade", folder / "class", "-q", "--gradebook", folder / "grades.csv"]
    parts: list[Command] = []
    for problem in range(problems):
        definition, own = folder / f"p{problem}", folder / f"own{problem}"
        definition.mkdir(parents=True)
        (definition / "problem.toml").write_text(f'signature = "solution(n{problem}: int) -> int"\n')
        (definition / "cases.csv").write_text("".join(f"{n},{n + problem}\n" for n in range(CASES)))
        for student in range(students):
            for root in (folder / "class", own):
                file = root / str(20230000 + student) / f"s{problem}.py"
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_text(f"def solution(n{problem}):\n    return n{problem} + {problem}  # {student}\n")
        whole += ["-p", definition]
        parts.append([LOCKJUDGE, "grade", own, "-q", "--gradebook", folder / "part.csv", "-p", definition])
    return [whole, *parts]


def assignment(scratch: Path) -> None:
    os.environ["LOCKJUDGE_CACHE_DIR"] = str(scratch / "cache")
    whole, *parts = medians(write_assignment(scratch / "week", 3, 20), 5)
    report("3 problems, against a run for each", whole.seconds / sum(it.seconds for it in parts), "at most 1.05")
    sizes = {"base": (3, 10), "problems": (30, 10), "students": (3, 100)}
    base, *larger = medians([write_assignment(scratch / name, *size)[0] for name, size in sizes.items()], 1)
    for what, cost in zip(["problems", "students"], larger, strict=True):
        report(f"Time with 10 times the {what}", cost.seconds / base.seconds, "at most 11")
        report(f"Memory with 10 times the {what}", cost.peak_mb / base.peak_mb, "at most 11")


def repository(scratch: Path) -> None:
    """Both sides start with a cold cache. The loop takes every fifth solution, and its time is scaled."""
    for number in range(300):
        folder = scratch / "repository" / f"{900000 + number}. Add {number}"
        folder.mkdir(parents=True)
        rows = "".join(f"<tr><td>{n}</td><td>{n + number}</td></tr>" for n in range(3))
        table = f"<h5>입출력 예</h5><table><tr><th>n</th><th>result</th></tr>{rows}</table>"
        (folder / "README.md").write_text(f"# [level 0] Add {number}\n\n{table}\n")
        (folder / "Solution.java").write_text(f"class Solution {{ int solution(int n) {{ return n + {number}; }} }}")
    os.environ["LOCKJUDGE_CACHE_DIR"] = str(scratch / "cache")
    judge = shlex.quote(str(LOCKJUDGE))
    together = run([LOCKJUDGE, "grade", scratch / "repository", "-p", "auto", "-q"])
    shutil.rmtree(scratch / "cache")
    each = f'for it in "$0"/*[05]/; do {judge} grade "$it/Solution.java" -p "$it/README.md" -q; done'
    loop = run(["bash", "-ec", each, scratch / "repository"])
    report("300 Java solutions, speed against a shell loop", 5 * loop.seconds / together.seconds, "at least 3")
