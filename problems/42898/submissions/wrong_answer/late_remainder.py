"""Never take the remainder."""

from __future__ import annotations


def solution(m: int, n: int, puddles: list[list[int]]) -> int:
    flooded = {(x, y) for x, y in puddles}
    ways = [0, 1] + [0] * (m - 1)
    for y in range(1, n + 1):
        for x in range(1, m + 1):
            ways[x] = 0 if (x, y) in flooded else ways[x] + ways[x - 1]
    return ways[m]
