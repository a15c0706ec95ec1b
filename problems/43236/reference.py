"""Bisects on the least gap, removing each rock that is too close to the last one kept."""

from __future__ import annotations


def solution(distance: int, rocks: list[int], n: int) -> int:
    # If the last gap is too short, the rock before it goes, which costs the same as dropping the end.
    points = sorted(rocks) + [distance]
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
