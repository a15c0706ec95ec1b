"""Count in 32 bits, as Java and C++ do, and take the remainder only at the end."""

from __future__ import annotations

from math import fmod


def solution(m: int, n: int, puddles: list[list[int]]) -> int:
    flooded = {(x, y) for x, y in puddles}
    ways = [0, 1] + [0] * (m - 1)
    for y in range(1, n + 1):
        for x in range(1, m + 1):
            ways[x] = 0 if (x, y) in flooded else (ways[x] + ways[x - 1] + 2**31) % 2**32 - 2**31
    return int(fmod(ways[m], 1_000_000_007))
