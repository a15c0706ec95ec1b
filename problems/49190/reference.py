"""Applies Euler's formula to the points and lines of the drawing."""

from __future__ import annotations

MOVES = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)]


def solution(arrows: list[int]) -> int:
    x = y = 0
    points = {(0, 0)}
    lines = set()
    for arrow in arrows:
        dx, dy = MOVES[arrow]
        # Half steps put a point where two diagonals cross.
        for _ in range(2):
            # A line is known by its middle and its slope, whichever way it is drawn.
            lines.add((2 * x + dx, 2 * y + dy, arrow % 4))
            x, y = x + dx, y + dy
            points.add((x, y))
    return len(lines) - len(points) + 1
