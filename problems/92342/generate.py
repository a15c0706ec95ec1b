"""Spreads the arrows over the top rings, where draws and ties are common, or over all rings."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    n = 10 if size > 30 else rng.randint(1 + size // 8, min(10, size))
    info = [0] * 11
    shape = rng.randint(0, 3)
    if shape == 0:
        # One arrow on each of the top rings is the hardest round to beat.
        info[:n] = [1] * n
        info[rng.randint(0, n - 1)] -= 1
        info[rng.randint(0, n - 1)] += 1
    else:
        lowest = 10 if shape == 1 else rng.randint(n // 2, n)
        for _ in range(n):
            info[rng.randint(0, lowest)] += 1
    return [n, info]
