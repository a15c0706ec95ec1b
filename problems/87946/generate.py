"""Draw dungeons, and a supply that is usually enough for only some of them."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    count = rng.randint(1, min(8, 1 + size // 2)) if size <= 30 else 8
    highest = rng.choice([10, 30, 1000, 4])
    dearest = rng.choice([highest // 2, highest])
    dungeons = []
    for _ in range(count):
        cost = rng.randint(1, dearest)
        dungeons.append([rng.randint(cost, highest), cost])
    low, high = rng.choice([(highest // 2, 2 * highest), (highest, highest), (1, 5 * highest)])
    return [rng.randint(low, high), dungeons]
