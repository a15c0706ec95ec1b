"""Keeps the earliest path to every cell, step by step."""

from __future__ import annotations


def solution(n: int, m: int, x: int, y: int, r: int, c: int, k: int) -> str:
    assert n * m * k <= 4000, "Too large for a brute force."
    best = {(x, y): ""}
    for _ in range(k):
        following: dict[tuple[int, int], str] = {}
        for (i, j), path in best.items():
            for letter, cell in zip("udlr", ((i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1))):
                if 1 <= cell[0] <= n and 1 <= cell[1] <= m:
                    following[cell] = min(following.get(cell, "z"), path + letter)
        best = following
    return best.get((r, c), "impossible")
