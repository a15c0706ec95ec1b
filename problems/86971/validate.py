"""Checks the limits, and that the wires make a tree."""

from __future__ import annotations


def solution(n: int, wires: list[list[int]]) -> bool:
    if not 2 <= n <= 100 or len(wires) != n - 1:
        return False
    group = list(range(n + 1))
    for wire in wires:
        if len(wire) != 2 or not 1 <= wire[0] < wire[1] <= n or group[wire[0]] == group[wire[1]]:
            return False
        group = [group[wire[0]] if label == group[wire[1]] else label for label in group]
    return True
