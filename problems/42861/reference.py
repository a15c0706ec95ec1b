"""Build the cheapest bridges that join different groups of islands (Kruskal's algorithm)."""

from __future__ import annotations


def solution(n: int, costs: list[list[int]]) -> int:
    group = list(range(n))
    total = 0
    for a, b, cost in sorted(costs, key=lambda bridge: bridge[2]):
        kept, merged = group[a], group[b]
        if kept != merged:
            group = [kept if label == merged else label for label in group]
            total += cost
    return total
