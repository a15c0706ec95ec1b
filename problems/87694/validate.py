"""Says whether an input is within the limits."""

from __future__ import annotations

from itertools import permutations, product


def solution(rectangle: list[list[int]], characterX: int, characterY: int, itemX: int, itemY: int) -> bool:
    if not 1 <= len(rectangle) <= 4 or any(len(box) != 4 for box in rectangle):
        return False
    if not all(1 <= a < c <= 50 and 1 <= b < d <= 50 for a, b, c, d in rectangle):
        return False
    if any(len({value for box in rectangle for value in box[axis::2]}) != 2 * len(rectangle) for axis in (0, 1)):
        return False
    areas = [set(product(range(a, c), range(b, d))) for a, b, c, d in rectangle]
    if any(inner <= outer for inner, outer in permutations(areas, 2)):
        return False
    land = areas[0]
    for _ in areas:
        land = land.union(*(area for area in areas if area & land))
    if not all(area <= land for area in areas):
        return False
    # The edge of a hole is not part of the outline, so the outside is flooded.
    left, low = min(land)[0] - 1, min(box[1] for box in rectangle) - 1
    right, high = max(land)[0] + 1, max(box[3] for box in rectangle)
    dry = set(product(range(left, right + 1), range(low, high + 1))) - land
    outside = [(left, low)]
    for x, y in outside:
        near = dry & {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)}
        dry -= near
        outside += near
    corners = [set(product((x - 1, x), (y - 1, y))) for x, y in ((characterX, characterY), (itemX, itemY))]
    return corners[0] != corners[1] and all(cells & land and cells.intersection(outside) for cells in corners)
