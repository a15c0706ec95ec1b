"""Does not mark the starting point as visited."""

from __future__ import annotations

MOVES = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)]


def solution(arrows: list[int]) -> int:
    x = y = rooms = 0
    points: set[tuple[int, int]] = set()
    lines: set[tuple[int, int, int]] = set()
    for arrow in arrows:
        dx, dy = MOVES[arrow]
        for _ in range(2):
            line = (2 * x + dx, 2 * y + dy, arrow % 4)
            x, y = x + dx, y + dy
            rooms += (x, y) in points and line not in lines
            points.add((x, y))
            lines.add(line)
    return rooms
