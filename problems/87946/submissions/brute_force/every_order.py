"""Try every order."""

from __future__ import annotations

from itertools import permutations


def solution(k: int, dungeons: list[list[int]]) -> int:
    assert len(dungeons) <= 6, "Too large for a brute force."
    best = 0
    for order in permutations(dungeons):
        energy = k
        for explored, (needed, cost) in enumerate(order, 1):
            if energy < needed:
                break
            energy -= cost
            best = max(best, explored)
    return best
