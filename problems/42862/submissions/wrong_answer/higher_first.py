"""Goes from the lowest number up, but lends to the higher neighbour first."""

from __future__ import annotations


def solution(n: int, lost: list[int], reserve: list[int]) -> int:
    needy = set(lost) - set(reserve)
    for lender in sorted(set(reserve) - set(lost)):
        if lender + 1 in needy:
            needy.remove(lender + 1)
        else:
            needy.discard(lender - 1)
    return n - len(needy)
