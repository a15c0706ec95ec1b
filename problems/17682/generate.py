"""Makes three throws, often of 0 or 10 points."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    throws = []
    for _ in range(3):
        points = rng.choice([0, 10]) if rng.randint(0, 2) == 2 else rng.randint(0, min(10, 1 + size))
        throws.append(f"{points}{rng.choice('SDT')}{rng.choice(['', '*', '#'])}")
    return ["".join(throws)]
