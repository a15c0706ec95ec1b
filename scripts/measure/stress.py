"""How long `stress` takes over each known mistake, against grading a correct brute force."""

import json
import re
import subprocess
import time
from pathlib import Path

from .timing import LOCKJUDGE, ROOT, report, run

SOLUTIONS = ROOT / "tests" / "solutions"


def mistakes(scratch: Path) -> None:
    grading = run([LOCKJUDGE, "grade", "-qj2", SOLUTIONS / "brute.py"])
    print(f"a brute force in Python on the standard suite: {grading.seconds:.1f} s, {grading.cpu_seconds:.1f} s of CPU")
    source = (SOLUTIONS / "mistakes.py").read_text()
    seconds = {}
    for name in re.findall(r'^    "([\w-]+)":', source, re.MULTILINE):
        (scratch / "a.py").write_text(f"{source}\nsolution = MISTAKES[{name!r}]")
        start = time.perf_counter()
        done = subprocess.run([LOCKJUDGE, "stress", "-j2", scratch / "a.py", "--format", "json"], capture_output=True)
        seconds[name] = time.perf_counter() - start
        found = json.loads(done.stdout)
        if (found["status"], found["mistake"]) != ("shrunk", name):
            raise SystemExit(f"{name} was not shrunk and named: {found}")
    slowest = max(seconds, key=lambda name: seconds[name])
    report(f"slowest of {len(seconds)} mistakes ({slowest})", seconds[slowest] / grading.seconds, "at most 1")
