"""Makes scattered walls, or corridors that wind back and forth."""

from __future__ import annotations

from random import Random


def corridors(rng: Random, rows: int, columns: int, walls: int) -> list[list[int]]:
    maps = [[1] * columns for _ in range(rows)]
    for row in range(1, rows - 1, 2):
        maps[row] = [0] * columns
        for _ in range(rng.randint(1, 2)):
            maps[row][rng.randrange(columns)] = 1
    for _ in range(walls):
        maps[rng.randrange(rows)][rng.randrange(columns)] = 0
    return maps


def generate(rng: Random, size: int) -> list[object]:
    if size > 30:
        rng = Random(rng.randint(0, 10**9))
        rows, columns = size, size - size % 2 * 7
        shape = ("sparse", "sparse", "sealed", "corridors")[size % 4]
    else:
        side = min(size + 1, 5 + size // 7)
        rows = rng.randint(1, side) if rng.randint(0, 3) == 0 else side
        columns = rng.randint(2 if rows == 1 else 1, side) if rng.randint(0, 2) == 0 else side
        shape = rng.choice(["dense", "corridors", "sparse", "corridors"])
    if shape != "corridors":
        odds = 3 if shape == "dense" else max(5, size // 5)
        maps = [[int(rng.randint(0, odds) < odds) for _ in range(columns)] for _ in range(rows)]
    elif rng.randint(0, 1):
        maps = corridors(rng, rows, columns, rng.randint(0, 1))
    else:
        maps = [list(row) for row in zip(*corridors(rng, columns, rows, rng.randint(0, 1)))]
    if shape == "sealed":
        maps[-3] = [0] * columns
    maps[0][0] = maps[-1][-1] = 1
    return [maps]
