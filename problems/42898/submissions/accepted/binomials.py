"""Count all the paths, and subtract them by the first puddle that they meet."""

from __future__ import annotations

from math import comb


def solution(m: int, n: int, puddles: list[list[int]]) -> int:
    dry: dict[tuple[int, int], int] = {}
    for x, y in [*sorted(puddles), [m, n]]:
        wet = sum(ways * comb(x - a + y - b, x - a) for (a, b), ways in dry.items() if b <= y)
        dry[x, y] = comb(x + y - 2, x - 1) - wet
    return dry[m, n] % 1_000_000_007
