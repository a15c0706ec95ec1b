"""Opens the circle at every house in turn."""

from __future__ import annotations


def solution(money: list[int]) -> int:
    return max(best_in_row(money[cut + 1 :] + money[:cut]) for cut in range(len(money)))


def best_in_row(money: list[int]) -> int:
    before, best = 0, 0
    for amount in money:
        before, best = best, max(best, before + amount)
    return best
