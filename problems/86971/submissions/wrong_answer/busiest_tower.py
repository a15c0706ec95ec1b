"""Cuts only at the towers that have the most wires."""

from __future__ import annotations


def solution(n: int, wires: list[list[int]]) -> int:
    neighbours: list[list[int]] = [[] for _ in range(n + 1)]
    for a, b in wires:
        neighbours[a].append(b)
        neighbours[b].append(a)
    most, best = max(map(len, neighbours)), n
    for a, b in wires:
        if most in (len(neighbours[a]), len(neighbours[b])):
            side = [(a, b)]
            for tower, parent in side:
                side.extend((other, tower) for other in neighbours[tower] if other != parent)
            best = min(best, abs(n - 2 * len(side)))
    return best
