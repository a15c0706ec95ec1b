"""Makes lists with fewer or more kinds than may be taken."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    if size > 30:
        bulk = Random(rng.randint(0, 10**9))
        half = 5_000 * size**4 // 100**4
        kinds = bulk.sample(range(1, 200_001), 2 * half if size % 2 else half)
        return [bulk.choices(kinds, k=2 * half)]
    half = rng.randint(1, size // 2 + 1)
    kinds = rng.sample(range(1, rng.choice([2 * half, 200_000]) + 1), rng.randint(1, rng.choice([half, 2 * half])))
    nums = kinds + rng.choices(kinds, k=2 * half - len(kinds))
    rng.shuffle(nums)
    return [nums]
