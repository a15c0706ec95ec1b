"""Makes trucks of which a few, or many, fit on the bridge together."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    if size > 30:
        rng = Random(rng.randint(0, 10**9))
        count = 10_000 * size**5 // 100**5
        length, weight = rng.randint(count // 2, count), rng.randint(5_000, 10_000)
    else:
        count, length = rng.randint(1, size), rng.randint(1, size + 1)
        weight = rng.randint(1, rng.choice([10, 30, 10, 10_000]))
    heaviest = max(1, weight // rng.choice([1, 2, 3, 1 + count // 4]))
    return [length, weight, [rng.randint(1, heaviest) for _ in range(count)]]
