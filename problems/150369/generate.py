"""Mixes dense and sparse streets, often with idle houses at the far end."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    if size > 30:
        n = size**3 // 10
        bulk = Random(rng.randint(0, 10**9))
        # The longest streets have an answer beyond 32 bits for every capacity.
        return [rng.randint(5, 50), n, bulk.choices(range(51), k=n), bulk.choices(range(51), k=n)]
    n = rng.randint(1, size)
    cap = rng.randint(1, rng.choice([3, 6, 50]))
    lists = []
    for _ in range(2):
        top = rng.choice([1, cap, min(50, 2 * cap), 50])
        sparse = rng.randint(0, 1)
        boxes = [0 if sparse and rng.randint(0, 1) else rng.randint(0, top) for _ in range(n)]
        idle = rng.choice([0, 1, rng.randint(0, n)])
        lists.append(boxes[idle:] + [0] * idle)
    return [cap, n, *lists]
