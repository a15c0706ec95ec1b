"""Times whole commands, taking turns so that the machine's drift favours none of them."""

import os
import statistics
import subprocess
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LOCKJUDGE = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")) / "release" / "lockjudge"
Command = Sequence[str | Path]


@dataclass(frozen=True)
class Cost:
    seconds: float
    cpu_seconds: float
    peak_mb: float


def run(command: Command, status: int = 0) -> Cost:
    """Runs a command that must end with `status`. Its peak memory cannot read below this script's own."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, wait_status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(wait_status)
    if process.returncode != status:
        raise subprocess.CalledProcessError(process.returncode, command)
    return Cost(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def medians(commands: Sequence[Command], rounds: int) -> list[Cost]:
    """Each command's median time and highest peak, after one round of warm-up."""
    table = [[run(command) for command in commands] for _ in range(rounds + 1)][1:]
    return [
        Cost(
            statistics.median(cost.seconds for cost in costs),
            statistics.median(cost.cpu_seconds for cost in costs),
            max(cost.peak_mb for cost in costs),
        )
        for costs in zip(*table, strict=True)
    ]


def report(what: str, value: float, target: str, unit: str = "x") -> None:
    print(f"{what:58}{value:8.2f}{unit:3} ({target})", flush=True)
