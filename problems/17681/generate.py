"""Mixes random rows with short, empty and full ones."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    n = 16 if size > 30 else rng.randint(1, 1 + size // 2)
    maps: list[list[int]] = [[], []]
    for _ in range(n):
        top = 2 ** rng.choice([n, n, rng.randint(0, n)]) - 1
        for rows in maps:
            rows.append(rng.choice([0, top]) if rng.randint(0, 5) == 5 else rng.randint(0, top))
    return [n, *maps]
