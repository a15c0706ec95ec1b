"""Grows one side of the cut in a single pass over the wires."""

from __future__ import annotations


def solution(n: int, wires: list[list[int]]) -> int:
    best = n
    for cut in wires:
        side = {cut[0]}
        for wire in wires:
            if wire != cut and side.intersection(wire):
                side.update(wire)
        best = min(best, abs(n - 2 * len(side)))
    return best
