"""Keeps the best round for each number of arrows, trying every count on each ring from the lowest."""

from __future__ import annotations


def solution(n: int, info: list[int]) -> list[int]:
    best: dict[int, tuple[int, list[int]]] = {0: (0, [])}
    for points, theirs in enumerate(reversed(info)):
        after: dict[int, tuple[int, list[int]]] = {}
        for used, (lead, shots) in best.items():
            for ours in range(n - used + 1):
                change = points if ours > theirs else -points if theirs else 0
                plan = (lead + change, shots + [ours])
                after[used + ours] = max(plan, after.get(used + ours, plan))
        best = after
    lead, shots = best[n]
    return shots[::-1] if lead > 0 else [-1]
