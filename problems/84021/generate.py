"""Scatters turned and mirrored copies of a few shapes over both grids."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    n = 3 + size // 4 if size <= 30 else size // 2
    if size > 30:
        rng = Random(rng.randint(0, 10**9))
    pool = [grow(rng, n) for _ in range(rng.randint(1 + n // 3, n))]
    holes, pieces = scatter(rng, n, pool), scatter(rng, n, pool)
    return [[[1 - cell for cell in row] for row in holes], pieces]


def grow(rng: Random, n: int) -> list[tuple[int, int]]:
    cells = [(0, rng.randint(0, 1))]
    for _ in range(rng.randint(0, 5)):
        near = [(x + dx, y + dy) for x, y in cells for dx, dy in ((1, 0), (0, 1), (0, -1), (-1, 0))]
        cells.append(rng.choice([(x, y) for x, y in near if 0 <= x < n and 0 <= y < n and (x, y) not in cells]))
    return cells


def scatter(rng: Random, n: int, pool: list[list[tuple[int, int]]]) -> list[list[int]]:
    grid = [[0] * n for _ in range(n)]
    blocked: set[tuple[int, int]] = set()
    for _ in range(rng.randint(1 + n * n // 6, n * n // 2)):
        cells = rng.choice(pool)
        for turn in range(rng.randint(0, 7)):
            cells = [(y, x if turn == 3 else -x) for x, y in cells]
        xs, ys = [x for x, _ in cells], [y for _, y in cells]
        dx, dy = rng.randint(-min(xs), n - 1 - max(xs)), rng.randint(-min(ys), n - 1 - max(ys))
        cells = [(x + dx, y + dy) for x, y in cells]
        if blocked.isdisjoint(cells):
            for x, y in cells:
                grid[y][x] = 1
                blocked.update([(x, y), (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)])
    return grid
