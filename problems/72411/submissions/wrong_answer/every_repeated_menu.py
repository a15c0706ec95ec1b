"""Keeps every combination ordered twice or more, not only the commonest of each size."""

from __future__ import annotations

from collections import Counter
from itertools import combinations


def solution(orders: list[str], course: list[int]) -> list[str]:
    menus: list[str] = []
    for size in course:
        counts = Counter("".join(dishes) for order in orders for dishes in combinations(sorted(order), size))
        menus.extend(menu for menu, count in counts.items() if count >= 2)
    return sorted(menus)
