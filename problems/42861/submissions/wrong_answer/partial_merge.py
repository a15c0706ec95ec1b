"""Relabel only the ends of the bridge."""

from __future__ import annotations


def solution(n: int, costs: list[list[int]]) -> int:
    group = list(range(n))
    total = 0
    for a, b, cost in sorted(costs, key=lambda bridge: bridge[2]):
        if group[a] != group[b]:
            group[a] = group[b] = min(group[a], group[b])
            total += cost
    return total
