"""Joins up to four rectangles, and picks two points of their outline."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    span = min(50, 4 + size // 2 if size <= 30 else size)
    shift = rng.choice([0, 50 - span])
    count = min(span // 2, rng.choice([2, 3, 4, 4, 1]) if size <= 30 else 4)
    boxes: list[list[int]] = []
    for _ in range(16):
        free = [
            [v for v in range(shift + 1, shift + span + 1) if all(v not in box[axis::2] for box in boxes)]
            for axis in (0, 1)
        ]
        (left, right), (low, high) = (sorted(rng.sample(values, 2)) for values in free)
        overlaps = any(left < c and a < right and low < d and b < high for a, b, c, d in boxes)
        nests = any((left < a) == (low < b) == (c < right) == (d < high) for a, b, c, d in boxes)
        if not boxes or (overlaps and not nests):
            boxes.append([left, low, right, high])
        if len(boxes) == count:
            break
    rng.shuffle(boxes)
    start, item = rng.sample(outline(boxes), 2)
    return [boxes, *start, *item]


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
