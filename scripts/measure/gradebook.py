"""How the gradebook's cost grows with the class."""

import json
import subprocess
from pathlib import Path

from .grading import KEY, LOCK
from .overhead import PYTHON
from .timing import LOCKJUDGE, Command, medians, report

SIZES = [500, 5000]
# Each roster's heading, a student's row in it, that student's file, and any further options.
ROSTERS: dict[str, tuple[str, str, str, list[str]]] = {
    "by id": ("Student,ID,Section,HW (1)", "Student {n},{n},A,", "team_1_{n}_9{n}_a.py", ["--column", "HW"]),
    "by name": ("id,name", "s{n},Student {n}", "Student {n}_7{n}_assignsubmission_file/a.py", []),
}


def gradebook(scratch: Path) -> None:
    """One real result is repeated under each student's name. Every Canvas name needs the roster to settle it."""
    (scratch / "a.py").write_text(PYTHON)
    (scratch / "cases.csv").write_text(f'"{KEY}","{LOCK}",true\n' * 10)
    grade: Command = [LOCKJUDGE, "grade", scratch / "a.py", "-c", scratch / "cases.csv", "--format", "json"]
    results = json.loads(subprocess.check_output(grade))
    [real] = results["contestants"]
    for how, (heading, row, file, options) in ROSTERS.items():
        commands: list[Command] = []
        for size in SIZES:
            numbers = range(10_000, 10_000 + size)
            saved, roster = scratch / f"{size}.json", scratch / f"{size}.csv"
            results["contestants"] = [
                real | {"name": path, "source_hash": path, "location": {"root": "class", "path": path}}
                for path in (file.format(n=n) for n in numbers)
            ]
            saved.write_text(json.dumps(results))
            roster.write_text("\n".join([heading, *(row.format(n=n) for n in numbers)]))
            commands.append([LOCKJUDGE, "report", saved, "--roster", roster, "--gradebook", scratch / "out.csv"])
        small, large = medians([[*command, *options] for command in commands], rounds=5)
        report(f"5,000 students against 500, {how} ({large.seconds:.2f} s)", large.seconds / small.seconds, "about 10")
