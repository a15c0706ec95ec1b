"""Makes circles of houses, some with much money at both ends of the list."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    top = rng.choice([9, 1000, 2] if size <= 30 else [1000])
    if size <= 30:
        money = [rng.randint(0, top) for _ in range(rng.randint(3, 2 + size))]
    else:
        bulk = Random(rng.randint(0, 10**9))
        money = bulk.choices(range(top + 1), k=round(10 ** (size * 6 / 100)))
    if rng.randint(0, 3) == 1:
        money[0] = money[-1] = top
    return [money]
