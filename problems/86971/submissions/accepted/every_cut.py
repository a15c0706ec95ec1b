"""Cuts each wire in turn, and merges the towers that the others join."""

from __future__ import annotations


def solution(n: int, wires: list[list[int]]) -> int:
    best = n
    for cut in wires:
        group = {tower: [tower] for tower in range(1, n + 1)}
        for a, b in wires:
            if [a, b] != cut:
                small, large = sorted((group[a], group[b]), key=len)
                large.extend(small)
                group.update(dict.fromkeys(small, large))
        best = min(best, abs(n - 2 * len(group[1])))
    return best
