"""Does not sort the dishes of an order, so it counts XY and YX as different menus."""

from __future__ import annotations

from collections import Counter
from itertools import combinations


def solution(orders: list[str], course: list[int]) -> list[str]:
    menus: list[str] = []
    for size in course:
        counts = Counter("".join(dishes) for order in orders for dishes in combinations(order, size))
        most = max(counts.values(), default=0)
        if most >= 2:
            menus.extend(menu for menu, count in counts.items() if count == most)
    return sorted(menus)
