"""Checks the statement's limits."""

from __future__ import annotations

import re
from itertools import combinations


def solution(orders: list[str], course: list[int]) -> bool:
    return (
        2 <= len(orders) <= 20
        and all(re.fullmatch("[A-Z]{2,10}", order) and len(set(order)) == len(order) for order in orders)
        and 1 <= len(course) <= 10
        and all(2 <= size <= 10 for size in course)
        and course == sorted(set(course))
        # The answer is promised not to be empty.
        and any(len(set(a) & set(b)) >= course[0] for a, b in combinations(orders, 2))
    )
