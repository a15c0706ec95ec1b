"""Random keys, often mostly from the middle column."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    length = rng.randint(1, size) if size <= 30 else size * 10
    keys = list(range(10)) + [2, 5, 8, 0] * rng.randint(0, 2)
    return [rng.choices(keys, k=length), rng.choice(["left", "right"])]
