"""Counts the towers below each wire of the rooted tree."""

from __future__ import annotations


def solution(n: int, wires: list[list[int]]) -> int:
    neighbours: list[list[int]] = [[] for _ in range(n + 1)]
    for a, b in wires:
        neighbours[a].append(b)
        neighbours[b].append(a)
    order = [(1, 0)]
    for tower, parent in order:
        order.extend((other, tower) for other in neighbours[tower] if other != parent)
    below = [1] * (n + 1)
    for tower, parent in reversed(order):
        below[parent] += below[tower]
    return min(abs(n - 2 * count) for count in below[2:])
