"""Count the merged stretches of road."""

from __future__ import annotations


def solution(routes: list[list[int]]) -> int:
    cameras, last = 0, -30_001
    for start, end in sorted(routes):
        cameras += start > last
        last = max(last, end)
    return cameras
