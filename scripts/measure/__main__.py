"""Runs the sections that are named, or all of them."""

import argparse
import tempfile
from collections.abc import Callable
from pathlib import Path

from . import (
    assignments,
    batch,
    catalogue,
    gradebook,
    grading,
    load,
    long_runs,
    overhead,
    problems,
    repairs,
    reports,
    shell_loop,
    shrinking,
    stress,
)

SECTIONS: dict[str, Callable[[Path], None]] = {
    "search": batch.search,
    "batch": batch.throughput,
    "first-release": batch.against_first_release,
    "threads": batch.one_large_case,
    "overhead": overhead.overhead,
    "class": grading.mixed_class,
    "quick": grading.quick_solution,
    "load": load.shown_times,
    "memory": grading.judge_memory,
    "problems": problems.problems,
    "journal": long_runs.journal,
    "shards": long_runs.shards,
    "stress": stress.mistakes,
    "loop": shell_loop.against_the_loop,
    "shrinking": shrinking.against_hypothesis,
    "found": catalogue.found,
    "fixed": catalogue.fixed,
    "assignment": assignments.assignment,
    "repository": assignments.repository,
    "repairs": repairs.of_mutants,
    "slips": repairs.of_slips,
    "trust": reports.trust,
    "rendering": reports.rendering,
    "gradebook": gradebook.gradebook,
    "solvers": reports.solvers,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=", ".join(SECTIONS))
    names = parser.parse_args().sections or list(SECTIONS)
    if unknown := set(names) - set(SECTIONS):
        parser.error(f"unknown section: {', '.join(sorted(unknown))}")
    for name in names:
        print(f"\n== {name}", flush=True)
        with tempfile.TemporaryDirectory(prefix="lockjudge-bench-") as scratch:
            SECTIONS[name](Path(scratch))


main()
