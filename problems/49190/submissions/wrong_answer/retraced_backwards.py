"""Takes a line that is drawn again in the opposite direction for a new line."""

from __future__ import annotations

MOVES = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)]


def solution(arrows: list[int]) -> int:
    x = y = 0
    points = {(0, 0)}
    lines = set()
    for arrow in arrows:
        dx, dy = MOVES[arrow]
        for _ in range(2):
            lines.add((2 * x + dx, 2 * y + dy, arrow))
            x, y = x + dx, y + dy
            points.add((x, y))
    return len(lines) - len(points) + 1
