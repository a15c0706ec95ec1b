"""Record the least cost of every value, negative ones included, and combine only values at their least cost."""

from __future__ import annotations

from functools import lru_cache


@lru_cache(maxsize=None)
def least_costs(digit: int) -> dict[int, int]:
    costs = {int(str(digit) * uses): uses for uses in range(1, 9)}
    for uses in range(2, 9):
        known = [[value for value in costs if costs[value] == cost] for cost in range(uses)]
        for part in range(1, uses):
            for a in known[part]:
                for b in known[uses - part]:
                    for value in (a + b, a - b, a * b, a // b if b else 0):
                        costs[value] = min(costs.get(value, uses), uses)
    return costs


def solution(N: int, number: int) -> int:
    return least_costs(N).get(number, -1)
