"""Makes foods, and a goal that is often at or next to a value that mixing reaches."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    if size > 30:
        bulk = Random(rng.randint(0, 10**9))
        # This many foods are enough to tell the methods apart.
        foods = bulk.choices(range(1_000_001), k=150_000 * size**6 // 100**6)
        # Only the middle sizes have mixes beyond 32 bits, so that the largest test speed alone.
        return [foods, 10**9 if 45 < size <= 90 else bulk.randint(10**6, 3 * 10**8)]
    highest = rng.choice([3, 12, 100, 1_000_000])
    foods = [rng.randint(0, highest) for _ in range(rng.randint(2, size + 1))]
    left = sorted(foods)
    for _ in range(rng.choice([rng.randrange(len(foods)), rng.randrange(len(foods)), len(foods) - 1])):
        left = sorted([left[0] + 2 * left[1], *left[2:]])
    return [foods, max(0, min(left[0] + rng.randint(-1, 1), 10**9))]
