"""Walk every path to the school."""

from __future__ import annotations


def solution(m: int, n: int, puddles: list[list[int]]) -> int:
    flooded = {(x, y) for x, y in puddles}
    ways = 0
    stack = [(1, 1)]
    while stack:
        x, y = stack.pop()
        if (x, y) == (m, n):
            ways += 1
        elif x <= m and y <= n and (x, y) not in flooded:
            stack += [(x + 1, y), (x, y + 1)]
    return ways % 1_000_000_007
