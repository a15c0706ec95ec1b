"""Lends in the order of the input."""

from __future__ import annotations


def solution(n: int, lost: list[int], reserve: list[int]) -> int:
    needy = set(lost) - set(reserve)
    for lender in reserve:
        if lender in lost:
            continue
        if lender - 1 in needy:
            needy.remove(lender - 1)
        else:
            needy.discard(lender + 1)
    return n - len(needy)
