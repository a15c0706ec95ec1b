"""Keeps only one combination of each size when several are equally common."""

from __future__ import annotations

from collections import Counter
from itertools import combinations


def solution(orders: list[str], course: list[int]) -> list[str]:
    menus: list[str] = []
    for size in course:
        counts = Counter("".join(dishes) for order in orders for dishes in combinations(sorted(order), size))
        most = max(counts.values(), default=0)
        if most >= 2:
            menus.append(counts.most_common(1)[0][0])
    return sorted(menus)
