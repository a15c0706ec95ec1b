"""Check the limits of the statement."""

from __future__ import annotations


def solution(m: int, n: int, puddles: list[list[int]]) -> bool:
    if not (1 <= m <= 100 and 1 <= n <= 100 and m * n > 1 and len(puddles) <= 10):
        return False
    if any(len(puddle) != 2 or puddle in ([1, 1], [m, n]) for puddle in puddles):
        return False
    # The statement only implies that the puddles are different cells of the grid.
    return len({(x, y) for x, y in puddles if 1 <= x <= m and 1 <= y <= n}) == len(puddles)
