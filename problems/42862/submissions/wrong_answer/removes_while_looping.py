"""Removes from a list while looping over it, and so skips students."""

from __future__ import annotations


def solution(n: int, lost: list[int], reserve: list[int]) -> int:
    needy, lenders = sorted(lost), sorted(reserve)
    for student in lenders:
        if student in needy:
            needy.remove(student)
            lenders.remove(student)
    for lender in lenders:
        if lender - 1 in needy:
            needy.remove(lender - 1)
        elif lender + 1 in needy:
            needy.remove(lender + 1)
    return n - len(needy)
