"""Breaks ties in favour of more arrows on the high rings, not the low ones."""

from __future__ import annotations


def solution(n: int, info: list[int]) -> list[int]:
    plans: list[tuple[int, list[int]]] = [(0, [])]
    for points, theirs in zip(range(10, 0, -1), info):
        lost = [(lead - (points if theirs else 0), shots + [0]) for lead, shots in plans]
        won = [(lead + points, shots + [theirs + 1]) for lead, shots in plans if sum(shots) + theirs < n]
        plans = lost + won
    plans = [(lead, shots + [n - sum(shots)]) for lead, shots in plans]
    best_lead, best = max(plans, key=lambda plan: (plan[0], plan[1]))
    return best if best_lead > 0 else [-1]
