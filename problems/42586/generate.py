"""Makes tasks that often end on the same day or on neighbouring days."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    count = rng.randint(1, size) if size <= 30 else size
    least, fastest = rng.choice([(90, 4), (1, 100), (1, 10), (50, 30)])
    tasks = [(rng.randint(least, 99), rng.randint(1, fastest)) for _ in range(count)]
    if rng.randint(0, 2) == 1:
        # Nearly sorted tasks make many releases.
        tasks.sort(key=lambda task: (100 - task[0]) // task[1])
    return [[progress for progress, _ in tasks], [speed for _, speed in tasks]]
