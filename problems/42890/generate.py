"""Makes tables with few values in each column, so that keys need several columns."""

from __future__ import annotations

from random import Random

POOLS = [["a", "b", "c", "d"], ["a", "aa", "aaa", "b"], ["1", "11", "01", "10"], ["abcdefg0", "abcdefg1", "z", "9"]]


def generate(rng: Random, size: int) -> list[object]:
    width = 8 if size > 30 else rng.randint(min(3, 1 + size // 6), min(8, 1 + size // 2))
    height = size // 5 if size > 30 else rng.randint(2, min(12, 2 + size // 2))
    pool = rng.choice(POOLS)
    pools = [pool[: rng.randint(2, 4)] for _ in range(width)]
    relation: list[list[str]] = []
    for index in range(height):
        row = [rng.choice(values) for values in pools]
        if row in relation:
            row[rng.randint(0, width - 1)] = f"x{index}"
        relation.append(row)
    return [relation]
