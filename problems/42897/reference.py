"""Opens the circle by leaving out the first house or the last."""

from __future__ import annotations


def solution(money: list[int]) -> int:
    return max(best_in_row(money[1:]), best_in_row(money[:-1]))


def best_in_row(money: list[int]) -> int:
    before, best = 0, 0
    for amount in money:
        before, best = best, max(best, before + amount)
    return best
