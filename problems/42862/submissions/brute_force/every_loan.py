"""Tries both directions for every spare."""

from __future__ import annotations

from itertools import product


def solution(n: int, lost: list[int], reserve: list[int]) -> int:
    lenders = [student for student in reserve if student not in lost]
    assert len(lenders) <= 8, "Too large for a brute force."
    needy = {student for student in lost if student not in reserve}
    return n - min(len(needy.difference(loans)) for loans in product(*[(i - 1, i + 1) for i in lenders]))
