"""Sorts the foods after every mix."""

from __future__ import annotations


def solution(scoville: list[int], K: int) -> int:
    foods = sorted(scoville)
    while foods[0] < K:
        if len(foods) == 1:
            return -1
        foods = sorted([foods[0] + 2 * foods[1], *foods[2:]])
    return len(scoville) - len(foods)
