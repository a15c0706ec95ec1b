"""Sparse and dense walls, with short and long rollers."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    if size <= 30:
        n = rng.choice([rng.randint(1, 2 * size), 2 * size, 2 * size, 100_000])
        m = rng.randint(1, max(1, n // rng.choice([1, 3, 6])))
        section = rng.sample(range(1, n + 1), rng.randint(1, min(n, size + 1)))
    else:
        bulk = Random(rng.randint(0, 10**9))
        n = size**3 // 10
        m = bulk.randint(1, size)
        section = bulk.sample(range(1, n + 1), n // bulk.choice([1, 2, 10]))
    return [n, m, sorted(section)]
