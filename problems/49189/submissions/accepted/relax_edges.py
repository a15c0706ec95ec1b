"""Shortens distances along the edges until none changes."""

from __future__ import annotations


def solution(n: int, edge: list[list[int]]) -> int:
    distance = [0] + [n] * (n - 1)
    changed = True
    while changed:
        changed = False
        for a, b in edge:
            if abs(distance[a - 1] - distance[b - 1]) > 1:
                near, far = (a, b) if distance[a - 1] < distance[b - 1] else (b, a)
                distance[far - 1] = distance[near - 1] + 1
                changed = True
    return distance.count(max(distance))
