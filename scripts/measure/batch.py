"""The batch runner: its search, its throughput, and its use of two threads."""

import random
import shutil
import subprocess
from pathlib import Path

from .timing import LOCKJUDGE, ROOT, medians, report

LOCK_SIDE = 20


def search(_: Path) -> None:
    subprocess.run(["cargo", "bench", "--quiet", "--locked", "--bench", "search"], cwd=ROOT, check=True)


def written(rows: list[str]) -> str:
    return '"[[' + "], [".join(", ".join(row) for row in rows) + ']]"'


def planted_row(rng: random.Random, near_miss: bool) -> str:
    """A lock cut for a random key at a random place. A near miss has one cell under the key changed."""
    side = rng.randint(10, LOCK_SIDE)
    key = [f"{rng.getrandbits(side):0{side}b}" for _ in range(side)]
    down, right = (rng.randint(1 - side, LOCK_SIDE - 1) for _ in range(2))
    lock = ["1" * LOCK_SIDE] * LOCK_SIDE
    rows = range(max(down, 0), min(down + side, LOCK_SIDE))
    for row in rows:
        padded = "0" * LOCK_SIDE + key[row - down] + "0" * LOCK_SIDE
        lock[row] = padded[LOCK_SIDE - right :][:LOCK_SIDE].translate({48: "1", 49: "0"})
    if near_miss:
        row, column = rng.choice(rows), rng.randrange(max(right, 0), min(right + side, LOCK_SIDE))
        lock[row] = lock[row][:column] + "10"[int(lock[row][column])] + lock[row][column + 1 :]
    for _ in range(rng.randrange(4)):
        key = ["".join(cells) for cells in zip(*key[::-1], strict=True)]
    return f"{written(key)},{written(lock)}"


def write_manifest(path: Path, count: int) -> None:
    """The expected answers come from a solver other than the one that is timed."""
    rng = random.Random(60059)
    unanswered, answers = path.with_suffix(".tmp"), path.with_name("answers.csv")
    with unanswered.open("w") as out:
        out.writelines(planted_row(rng, index % 2 == 1) + "\n" for index in range(count))
    subprocess.run([LOCKJUDGE, "run", unanswered, "-qs", "pattern", "-o", answers], check=True, capture_output=True)
    with unanswered.open() as rows, answers.open() as results, path.open("w") as out:
        next(results)
        out.writelines(f"{row[:-1]},{result.split(',')[5]}\n" for row, result in zip(rows, results, strict=True))


def throughput(scratch: Path) -> None:
    small, large = scratch / "100k.csv", scratch / "1m.csv"
    write_manifest(small, 100_000)
    with large.open("wb") as out:
        for _ in range(10):
            with small.open("rb") as part:
                shutil.copyfileobj(part, out)
    subprocess.run(["sync", small, large], check=True)
    run: list[str | Path] = [LOCKJUDGE, "run", "-q"]
    count, two, one, million = medians(
        [["wc", "-l", small], [*run, "-j2", small], [*run, "-j1", small], [*run, "-j2", large]], rounds=15
    )
    print(f"{small.stat().st_size / 1e6:.0f} MB: wc -l {count.seconds * 1e3:.0f} ms, run {two.seconds * 1e3:.0f} ms")
    report("100,000 cases at -j2, against wc -l", two.seconds / count.seconds, "at most 10, goal 3")
    report("100,000 cases, -j2 against -j1", one.seconds / two.seconds, "at least 1.6")
    report("1,000,000 cases against 100,000", million.seconds / two.seconds, "about 10")
    report("1,000,000 cases, peak memory", million.peak_mb, "under 512", " MB")


def build_release(commit: str) -> Path:
    """Builds an earlier release once, under target/."""
    folder = ROOT / "target" / f"release-{commit}"
    binary = folder / "target" / "release" / "lockjudge"
    if not binary.exists():
        folder.mkdir(parents=True, exist_ok=True)
        sources = subprocess.run(["git", "archive", commit], cwd=ROOT, check=True, capture_output=True).stdout
        subprocess.run(["tar", "-x"], cwd=folder, input=sources, check=True)
        subprocess.run(["cargo", "build", "-q", "--release", "--locked", "--target-dir=target"], cwd=folder, check=True)
    return binary


def against_first_release(scratch: Path) -> None:
    planted, generated = scratch / "planted.csv", scratch / "generated.csv"
    write_manifest(planted, 100_000)
    subprocess.run([LOCKJUDGE, "gen", "--count", "100000", "-o", generated], check=True)
    first = build_release("5f1c638")
    for cases in (planted, generated):
        new, old = medians([[binary, "run", "-q", "-j2", cases] for binary in (LOCKJUDGE, first)], rounds=21)
        report(f"100,000 {cases.stem} cases, time against the first release", new.seconds / old.seconds, "at most 0.9")
        report("The same, peak memory", new.peak_mb / old.peak_mb, "at most 1")


def one_large_case(scratch: Path) -> None:
    """Two holes further apart than the key is wide, so that every placement is tried."""
    key = "/".join(["10" * 40] * 80)
    lock = "/".join(["1" * 120] * 119 + ["0" + "1" * 118 + "0"])
    case = scratch / "large.csv"
    case.write_text(f"{key},{lock},false\n")
    for solver in ["overlay", "xor", "padded-key"]:
        one, two = medians([[LOCKJUDGE, "run", "-qs", solver, jobs, case] for jobs in ["-j1", "-j2"]], rounds=5)
        report(f"one 120 x 120 case under {solver}, -j2 against -j1", one.seconds / two.seconds, "at least 1.6")
