"""Accepts a gap only if exactly n rocks must go, but fewer is also enough."""

from __future__ import annotations


def solution(distance: int, rocks: list[int], n: int) -> int:
    points = sorted(rocks) + [distance]
    low, high = 0, distance
    answer = 0
    while low < high:
        gap = (low + high + 1) // 2
        removed = previous = 0
        for point in points:
            if point - previous < gap:
                removed += 1
            else:
                previous = point
        if removed == n:
            answer = gap
        if removed <= n:
            low = gap
        else:
            high = gap - 1
    return answer
