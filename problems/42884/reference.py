"""Go through the cars by exit, and put a camera at the exit of each that has met none."""

from __future__ import annotations


def solution(routes: list[list[int]]) -> int:
    cameras, last = 0, -30_001
    for start, end in sorted(routes, key=lambda route: route[1]):
        if start > last:
            cameras += 1
            last = end
    return cameras
