"""Draw a grid and its puddles, which in small grids often lie on a border or cut off the school."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    if size <= 30:
        longest = 2 + size // 4
        shortest = rng.choice([longest // 2 + 1, 1, 2])
        source = rng
    else:
        shortest, longest = size - 5, size
        source = Random(rng.randint(0, 10**9))
    m = rng.randint(shortest, longest)
    n = rng.randint(max(shortest, 2 if m == 1 else 1), longest)
    cells = [[x, y] for x in range(1, m + 1) for y in range(1, n + 1)][1:-1]
    most = min(10, len(cells), 1 + len(cells) // rng.choice([6, 3]))
    return [m, n, source.sample(cells, source.randint(0, most))]
