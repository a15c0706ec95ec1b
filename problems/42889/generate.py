"""Often leaves the last stages unreached, and makes equal and nearly equal rates."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    if size > 30:
        n = min(500, 10 * size)
        bulk = Random(rng.randint(0, 10**9))
        return [n, bulk.choices(range(1, n + 2 - size % 2 * 20), k=size**3 // 5)]
    n = rng.randint(1, size)
    shape = rng.randint(0, 3)
    if shape == 3:
        # About the same share of the players stops at each stage.
        left, share = rng.randint(1, 8 * size), rng.randint(2, 6)
        stages = []
        for stage in range(1, n + 1):
            stuck = min(left, left // share + rng.randint(0, 1))
            stages += [stage] * stuck
            left -= stuck
        stages += [n + 1] * left
        rng.shuffle(stages)
        return [n, stages]
    top = rng.randint(1, n) if shape == 2 else n + 1
    return [n, [rng.randint(1, top) for _ in range(rng.randint(1, 3 * size))]]
