"""Counts a room at every return to a point, even along a line that is already drawn."""

from __future__ import annotations

MOVES = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)]


def solution(arrows: list[int]) -> int:
    x = y = 0
    points = {(0, 0)}
    for arrow in arrows:
        dx, dy = MOVES[arrow]
        for _ in range(2):
            x, y = x + dx, y + dy
            points.add((x, y))
    return 2 * len(arrows) - len(points) + 1
