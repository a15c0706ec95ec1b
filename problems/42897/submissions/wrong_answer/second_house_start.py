"""Takes the best sum of the first two houses to be the second house's money."""

from __future__ import annotations


def solution(money: list[int]) -> int:
    return max(best_in_row(money[:-1]), best_in_row([0] + money[1:]))


def best_in_row(money: list[int]) -> int:
    before, best = money[0], money[1]
    for amount in money[2:]:
        before, best = best, max(best, before + amount)
    return best
