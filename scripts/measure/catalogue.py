"""The share of the catalogue's known mistakes that `stress` finds and repairs."""

import json
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from .timing import LOCKJUDGE, ROOT, report

MOST_INPUTS = 2000
MISTAKES = sorted(ROOT.glob("problems/*/submissions/wrong_answer/*.py"))


def stress(source: Path, *options: str) -> dict[str, Any]:
    command = [str(LOCKJUDGE), "stress", str(source), "-p", str(source.parents[2]), "-j1", "--format", "json", *options]
    outcome: dict[str, Any] = json.loads(subprocess.run(command, capture_output=True).stdout)
    return outcome


def on_two_cores(sources: list[Path], *options: str) -> list[dict[str, Any]]:
    with ThreadPoolExecutor(2) as pool:
        return list(pool.map(lambda source: stress(source, *options), sources))


def found(_: Path) -> None:
    """A short budget spares the shrinking. Only what it misses gets a longer one."""
    outcomes = dict(zip(MISTAKES, on_two_cores(MISTAKES, "--budget", "0.5"), strict=True))
    missed = [source for source, outcome in outcomes.items() if not outcome["found"] or outcome["verdict"] != "wrong"]
    outcomes.update(zip(missed, on_two_cores(missed, "--budget", "8"), strict=True))
    early = 0
    for source, outcome in outcomes.items():
        if outcome["found"] and outcome["found_after"] <= MOST_INPUTS:
            early += 1
        else:
            print(f"{source.parents[2].name} {source.stem}: found after {outcome['found_after']} of {outcome['cases']}")
    report(f"Of {len(MISTAKES)} mistakes, found within {MOST_INPUTS} inputs", 100 * early / len(MISTAKES), "95", "%")


def fixed(_: Path) -> None:
    """Most mistakes are of method, and a search that finds nothing is long, so this takes a sample."""
    sample = MISTAKES[::5]
    repaired = sum(outcome["fix"] is not None for outcome in on_two_cores(sample, "--fix", "--budget", "60"))
    report(f"Of {len(sample)} mistakes, repaired by --fix", 100 * repaired / len(sample), "no target", "%")
