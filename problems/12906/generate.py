"""Makes runs of digits."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    if size > 30:
        bulk = Random(rng.randint(0, 10**9))
        # Half of the greatest length is enough to tell the methods apart.
        return [bulk.choices((0, 9) if size % 2 else range(10), k=500_000 * size**7 // 100**7)]
    highest = rng.choice([2, 9])
    arr = []
    for _ in range(rng.randint(1, size)):
        arr += [rng.randint(0, highest)] * rng.choice([1, 1, 2, 3])
    return [arr]
