"""Does not first set aside the students who are in both lists."""

from __future__ import annotations


def solution(n: int, lost: list[int], reserve: list[int]) -> int:
    needy = set(lost)
    for lender in sorted(reserve):
        for borrower in (lender, lender - 1, lender + 1):
            if borrower in needy:
                needy.remove(borrower)
                break
    return n - len(needy)
