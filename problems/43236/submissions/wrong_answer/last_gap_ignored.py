"""Does not check the gap between the last rock and the end."""

from __future__ import annotations


def solution(distance: int, rocks: list[int], n: int) -> int:
    points = sorted(rocks)
    low, high = 1, distance
    while low < high:
        gap = (low + high + 1) // 2
        removed = previous = 0
        for point in points:
            if point - previous < gap:
                removed += 1
            else:
                previous = point
        if removed <= n:
            low = gap
        else:
            high = gap - 1
    return low
