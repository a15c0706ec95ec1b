"""Makes priorities with many ties."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    count = rng.randint(1, size) if size <= 30 else size
    levels = rng.sample(range(1, 10), rng.choice([3, 2, 4, 9]))
    return [rng.choices(levels, k=count), rng.randrange(count)]
