"""Whether a busy machine changes the times that are shown."""

import json
import statistics
from pathlib import Path

from .timing import LOCKJUDGE, ROOT, report, run

EXTENSIONS = ["py", "cpp", "java", "js", "go", "cs"]


def shown_times(scratch: Path) -> None:
    results = scratch / "results.json"

    def total(contestant: str | Path, jobs: int) -> float:
        run([LOCKJUDGE, "grade", f"-qj{jobs}", contestant, "-o", results])
        return float(json.loads(results.read_text())["contestants"][0]["timing"]["total_ms"])

    sources = [ROOT / "tests" / "solutions" / f"brute.{extension}" for extension in EXTENSIONS]
    for contestant in [*map(str, sources), "builtin:sets"]:
        ratio = statistics.median(total(contestant, 8) / total(contestant, 1) for _ in range(3))
        report(f"{Path(contestant).name}: shown times at -j8 against -j1", ratio, "at most 1.3")
