"""Whether `bench` can be trusted, and how rendering grows."""

import json
import subprocess
from pathlib import Path

from .timing import LOCKJUDGE, ROOT, medians, report

TRIALS = 20


def claims(*arguments: str | Path) -> list[dict[str, float]]:
    """The second contestant's ratio, in each trial that calls it significant."""
    command = [LOCKJUDGE, "bench", "--format", "json", *arguments]
    seconds = [json.loads(subprocess.check_output(command))["contestants"][1] for _ in range(TRIALS)]
    return [second["relative"] for second in seconds if second["significant"]]


def trust(scratch: Path) -> None:
    """The variants repeat one search four and five times, at `bench`'s default settings."""
    cases = scratch / "cases.csv"
    subprocess.run([LOCKJUDGE, "gen", "--count", "12", "--size", "4..8", "-o", cases], check=True)
    search = (ROOT / "tests" / "solutions" / "counting.py").read_text().replace("def solution", "def search")
    for times in [4, 5]:
        wrapper = f"def solution(key, lock):\n    return [search(key, lock) for _ in range({times})][0]\n"
        (scratch / f"{times}.py").write_text(search + wrapper)
    four, five = scratch / "4.py", scratch / "5.py"
    for what, first in [("bitboard", "builtin:bitboard"), ("a Python solution", str(four))]:
        report(f"{what} against itself: differences in 20", len(claims(first, first, "-c", cases)), "at most 2", "")
    caught = sum(relative["ratio"] > 1 for relative in claims(four, five, "-c", cases))
    report("25% more work: caught in 20", caught, "at least 18", "")


def rendering(scratch: Path) -> None:
    """Real results of six solutions on the standard suite, repeated under new names."""
    source = (ROOT / "tests" / "solutions" / "counting.py").read_text()
    (scratch / "class").mkdir()
    changes = [("", ""), ("range(4)", "range(3)"), ("1 - m", "0"), ("== holes", "> 0"), ("- m, n)", "- m, m)")]
    for number, change in enumerate([*changes, ("min(top + m, n)", "top + m")]):
        (scratch / "class" / f"{number}.py").write_text(source.replace(*change))
    graded = subprocess.run([LOCKJUDGE, "grade", scratch / "class", "--format", "json"], capture_output=True)
    results = json.loads(graded.stdout)
    real = results["contestants"]
    for size in [30, 300]:
        # As `--expect rejected/` would have it, so that `report` ends with status 0.
        rows = [real[n % len(real)] | {"name": f"student-{n}.py", "source_hash": str(n)} for n in range(size)]
        results["contestants"] = [row | {"expect": "rejected" if row["score"] < 100 else "accepted"} for row in rows]
        (scratch / f"{size}.json").write_text(json.dumps(results))
    pages = [scratch / f"{size}.html" for size in [30, 300]]
    small, large = medians([[LOCKJUDGE, "report", page.with_suffix(".json"), "-o", page] for page in pages], rounds=5)
    sizes = [page.stat().st_size for page in pages]
    report(f"HTML for 300 submissions against 30: time ({large.seconds:.2f} s)", large.seconds / small.seconds, "<= 10")
    report(f"HTML for 300 submissions against 30: size ({sizes[1] / 1e6:.1f} MB)", sizes[1] / sizes[0], "<= 10")


def solvers(_: Path) -> None:
    subprocess.run([LOCKJUDGE, "bench", "builtin:all", "-q", "--format", "markdown"], check=True)
