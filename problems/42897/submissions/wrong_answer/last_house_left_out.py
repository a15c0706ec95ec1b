"""Never robs the last house."""

from __future__ import annotations


def solution(money: list[int]) -> int:
    return best_in_row(money[:-1])


def best_in_row(money: list[int]) -> int:
    before, best = 0, 0
    for amount in money:
        before, best = best, max(best, before + amount)
    return best
