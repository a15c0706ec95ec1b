"""Lists the outline in order, and takes the shorter way round."""

from __future__ import annotations


def solution(rectangle: list[list[int]], characterX: int, characterY: int, itemX: int, itemY: int) -> int:
    points = outline(rectangle)
    apart = abs(points.index((characterX, characterY)) - points.index((itemX, itemY)))
    return min(apart, len(points) - apart)


def outline(rectangle: list[list[int]]) -> list[tuple[int, int]]:
    """Walks once round the outside, with the shape on the left."""
    x, y = min(rectangle)[:2]
    dx, dy = 1, 0
    points: list[tuple[int, int]] = []
    while not points or (x, y) != points[0]:
        points.append((x, y))
        for step_x, step_y in ((dy, -dx), (dx, dy), (-dy, dx)):
            cell_x, cell_y = x + (step_x - step_y) / 2, y + (step_y + step_x) / 2
            if any(a < cell_x < c and b < cell_y < d for a, b, c, d in rectangle):
                dx, dy = step_x, step_y
                break
        x, y = x + dx, y + dy
    return points
