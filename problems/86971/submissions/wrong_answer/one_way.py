"""Takes the first tower of each wire for the parent of the second."""

from __future__ import annotations


def solution(n: int, wires: list[list[int]]) -> int:
    below = [1] * (n + 1)
    for parent, child in sorted(wires, reverse=True):
        below[parent] += below[child]
    return min(abs(n - 2 * below[child]) for _, child in wires)
