"""Sort by entry, and never move a camera back."""

from __future__ import annotations


def solution(routes: list[list[int]]) -> int:
    cameras, last = 0, -30_001
    for start, end in sorted(routes, key=lambda route: route[0]):
        if start > last:
            cameras += 1
            last = end
    return cameras
