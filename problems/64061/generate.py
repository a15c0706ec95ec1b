"""Piles of a few kinds of doll, with empty and full columns."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    side = 5 + size // 4
    length = rng.randint(size, 3 * size) if size <= 30 else size * 10
    kinds = rng.sample(range(1, 101), rng.choice([2, 3, 2, 5, 12]))
    board = [[0] * side for _ in range(side)]
    least = rng.choice([0, 0, side // 2, side])
    for column in range(side):
        for height in range(rng.randint(least, side)):
            board[-1 - height][column] = rng.choice(kinds)
    return [board, [rng.randint(1, side) for _ in range(length)]]
