"""The share of the catalogue's known mistakes that `stress` finds, names and repairs."""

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
    outcomes = on_two_cores(MISTAKES)
    early, named = 0, 0
    for source, outcome in zip(MISTAKES, outcomes, strict=True):
        is_early = outcome["found"] and outcome["found_after"] <= MOST_INPUTS
        early += is_early
        named += outcome["mistake"] == source.stem
        if not is_early or outcome["mistake"] != source.stem:
            print(f"{source.parents[2].name} {source.stem}: after {outcome['found_after']}, as {outcome['mistake']}")
    report(f"Of {len(MISTAKES)} mistakes, found within {MOST_INPUTS} inputs", 100 * early / len(MISTAKES), "95", "%")
    report("Named", 100 * named / len(MISTAKES), "no target", "%")


def fixed(_: Path) -> None:
    """Most mistakes are of method, and a search that finds nothing is long, so this takes a sample."""
    sample = MISTAKES[::15]
    repaired = sum(outcome["fix"] is not None for outcome in on_two_cores(sample, "--fix", "--budget", "20"))
    report(f"Of {len(sample)} mistakes, repaired by --fix", 100 * repaired / len(sample), "no target", "%")
