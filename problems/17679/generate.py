"""Makes boards of a few letters, with some squares planted, so that chains of falls are common."""

from __future__ import annotations

from random import Random
from string import ascii_uppercase


def generate(rng: Random, size: int) -> list[object]:
    longest = 2 + size // 3 if size <= 30 else size * 3 // 10
    shortest = 2 + size // 10 if size <= 30 else longest - 2
    m, n = rng.randint(shortest, longest), rng.randint(shortest, longest)
    source = Random(rng.randint(0, 10**9)) if size > 30 else rng
    letters = rng.sample(ascii_uppercase, rng.choice([2, 2, 2, 3, 3, 26]))
    grid = [source.choices(letters, k=n) for _ in range(m)]
    for _ in range(rng.randint(0, m * n // 8)):
        y, x = source.randint(0, m - 2), source.randint(0, n - 2)
        grid[y][x : x + 2] = grid[y + 1][x : x + 2] = [source.choice(letters)] * 2
    return [m, n, ["".join(row) for row in grid]]
