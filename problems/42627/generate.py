"""Draw busy and idle disks, with requests that coincide with each other and with the ends of jobs."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    count = rng.randint(1, size) if size <= 30 else 5 * size
    latest = rng.choice([size, 3 * size, 3, 1000])
    longest = rng.choice([10, 4, 30, 1000])
    # A coarse grid makes times coincide, and makes one wrong choice large enough to move the average.
    step = rng.choice([1, 10, 1, 100])
    jobs = []
    for _ in range(count):
        request = step * rng.randint(0, min(latest, 1000 // step))
        duration = step * rng.randint(1, min(longest, 1000 // step))
        jobs.append([request, duration])
    return [jobs]
