"""Grow one group by its cheapest outgoing bridge (Prim's algorithm)."""

from __future__ import annotations


def solution(n: int, costs: list[list[int]]) -> int:
    joined = {0}
    total = 0
    while len(joined) < n:
        cost, a, b = min((cost, a, b) for a, b, cost in costs if (a in joined) != (b in joined))
        joined |= {a, b}
        total += cost
    return total
