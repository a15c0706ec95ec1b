"""Lets the edges of a later rectangle run through the inside of an earlier one."""

from __future__ import annotations

from collections import deque
from itertools import product


def solution(rectangle: list[list[int]], characterX: int, characterY: int, itemX: int, itemY: int) -> int:
    boxes = [[2 * value for value in box] for box in rectangle]
    border: set[tuple[int, int]] = set()
    for left, low, right, high in boxes:
        border.update(product((left, right), range(low, high + 1)), product(range(left, right), (low, high)))
        border = {(x, y) for x, y in border if not (left < x < right and low < y < high)}
    steps = {(2 * characterX, 2 * characterY): 0}
    queue = deque(steps)
    while queue:
        x, y = queue.popleft()
        for point in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if point in border and point not in steps:
                steps[point] = steps[x, y] + 1
                queue.append(point)
    return steps[2 * itemX, 2 * itemY] // 2
