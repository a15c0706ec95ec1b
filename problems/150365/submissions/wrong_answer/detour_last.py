"""Walks straight to the exit, and spends the spare steps from there."""

from __future__ import annotations


def solution(n: int, m: int, x: int, y: int, r: int, c: int, k: int) -> str:
    spare = k - abs(x - r) - abs(y - c)
    if spare < 0 or spare % 2:
        return "impossible"
    path = ["d" * (r - x), "l" * (y - c), "r" * (c - y), "u" * (x - r)]
    x, y = r, c
    for left in reversed(range(spare)):
        for letter, row, column in (("d", x + 1, y), ("l", x, y - 1), ("r", x, y + 1), ("u", x - 1, y)):
            if 1 <= row <= n and 1 <= column <= m and abs(row - r) + abs(column - c) <= left:
                path.append(letter)
                x, y = row, column
                break
    return "".join(path)
