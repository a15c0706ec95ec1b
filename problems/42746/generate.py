"""Draw from all numbers, from zeros, or from numbers that are prefixes of each other."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    count = rng.randint(1, 1 + (size + 1) // 4) if size <= 30 else size**5 // 10**5
    shape = rng.choice(["any", "two digits", "two digits", "zeros", "tens"] if size < 100 else ["any"])
    if shape == "any":
        pool = list(range(1001))
    elif shape == "zeros":
        pool = [0, 0, 0, rng.choice([0, 1, 1000])]
    elif shape == "tens":
        pool = [0, 1, 10, 100, 101, 110, 1000]
    else:
        a, b = rng.randint(1, 9), rng.randint(0, 9)
        pool = [a, 10 * a + b, 101 * a + 10 * b, 110 * a + b, 100 * a + 11 * b, 11 * a]
    source = rng if size <= 30 else Random(rng.randint(0, 10**9))
    return [[source.choice(pool) for _ in range(count)]]
