"""Mark islands as visited instead of tracking their groups."""

from __future__ import annotations


def solution(n: int, costs: list[list[int]]) -> int:
    visited: set[int] = set()
    total = 0
    for a, b, cost in sorted(costs, key=lambda bridge: bridge[2]):
        if a not in visited or b not in visited:
            visited |= {a, b}
            total += cost
    return total
