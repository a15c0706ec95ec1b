"""Makes crowded, evenly spaced and scattered rocks."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    if size <= 30:
        count = rng.randint(1, 1 + size // 2)
        distance = rng.randint(count + 1, rng.choice([4 * count + 2, 2 * count, 10**9]))
    else:
        count = round(5 * 10 ** (size / 25))
        distance = rng.randint(9 * 10**8, 10**9)
        rng = Random(rng.randint(0, 10**9))
    # Adding its rank to each sorted draw makes the positions distinct.
    draws = sorted(rng.randint(1, distance - count) for _ in range(count))
    rocks = [draw + rank for rank, draw in enumerate(draws)]
    if size <= 30 and rng.randint(0, 7) == 3:
        rocks = [distance // (count + 1) * (rank + 1) for rank in range(count)]
    rng.shuffle(rocks)
    return [distance, rocks, rng.randint(1, count)]
