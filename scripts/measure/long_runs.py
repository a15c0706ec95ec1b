"""What a journal costs and saves, and how even shards are."""

import os
import statistics
from pathlib import Path

from .grading import CLASS, write_class
from .timing import LOCKJUDGE, Command, report, run

ROUNDS = 7


def journal(scratch: Path) -> None:
    """The cache is warm, so that compiling does not hide the journal. The two take turns at going first."""
    os.environ["LOCKJUDGE_CACHE_DIR"] = str(scratch / "cache")
    write_class(scratch / "class", dict.fromkeys(CLASS, 2))
    plain: Command = [LOCKJUDGE, "grade", "-qj2", scratch / "class"]
    resuming: Command = [*plain, "--resume", scratch / "journal"]
    run(plain)
    costs, resumes = [], []
    for number in range(ROUNDS):
        (scratch / "journal").unlink(missing_ok=True)
        step = 1 if number % 2 else -1
        without, first = [run(command).seconds for command in [plain, resuming][::step]][::step]
        costs.append(first / without)
        resumes.append(run(resuming).seconds / first)
    spread = f"at most 1.05; rounds {min(costs):.2f} to {max(costs):.2f}"
    report("8 submissions with a journal, against without", statistics.median(costs), spread)
    report("resuming the finished run, against that run", 100 * statistics.median(resumes), "at most 5", " %")


def shards(scratch: Path) -> None:
    """One after another, each with a cold cache, as on four machines."""
    write_class(scratch / "class", CLASS)
    seconds = []
    for index in range(1, 5):
        os.environ["LOCKJUDGE_CACHE_DIR"] = str(scratch / f"cache{index}")
        seconds.append(run([LOCKJUDGE, "grade", "-qj2", scratch / "class", "--shard", f"{index}/4"]).seconds)
    mean = statistics.mean(seconds)
    report(f"slowest of 4 shards of 100, against their mean ({mean:.0f} s)", max(seconds) / mean, "at most 1.5")
