"""Grow a tree from island 0 along directed bridges."""

from __future__ import annotations


def solution(n: int, costs: list[list[int]]) -> int:
    joined = {0}
    total = 0
    while outgoing := [(cost, b) for a, b, cost in costs if a in joined and b not in joined]:
        cost, island = min(outgoing)
        joined.add(island)
        total += cost
    return total
