"""Uses union-find, but counts the parents without finding their roots."""

from __future__ import annotations


def root(parent: list[int], tower: int) -> int:
    while parent[tower] != tower:
        tower = parent[tower]
    return tower


def solution(n: int, wires: list[list[int]]) -> int:
    best = n
    for cut in wires:
        parent = list(range(n + 1))
        for wire in wires:
            if wire != cut:
                low, high = sorted(root(parent, tower) for tower in wire)
                parent[high] = low
        best = min(best, abs(n - 2 * parent.count(1)))
    return best
