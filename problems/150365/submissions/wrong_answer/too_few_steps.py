"""Checks only the parity of the spare steps."""

from __future__ import annotations


def solution(n: int, m: int, x: int, y: int, r: int, c: int, k: int) -> str:
    spare = k - abs(x - r) - abs(y - c)
    if spare % 2:
        return "impossible"
    path = []
    for left in reversed(range(k)):
        for letter, row, column in (("d", x + 1, y), ("l", x, y - 1), ("r", x, y + 1), ("u", x - 1, y)):
            if 1 <= row <= n and 1 <= column <= m and abs(row - r) + abs(column - c) <= left:
                path.append(letter)
                x, y = row, column
                break
    return "".join(path)
