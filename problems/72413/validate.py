"""Checks the limits, and that both homes can be reached."""

from __future__ import annotations


def solution(n: int, s: int, a: int, b: int, fares: list[list[int]]) -> bool:
    if not 3 <= n <= 200 or len({s, a, b}) != 3 or not all(1 <= stop <= n for stop in (s, a, b)):
        return False
    if len(fares) < 2 or any(len(row) != 3 for row in fares):
        return False
    near: list[set[int]] = [set() for _ in range(n + 1)]
    for c, d, fare in fares:
        if not (1 <= c <= n and 1 <= d <= n and 1 <= fare <= 100_000) or c == d or d in near[c]:
            return False
        near[c].add(d)
        near[d].add(c)
    reached = [s]
    for stop in reached:
        reached += near[stop].difference(reached)
    return a in reached and b in reached
