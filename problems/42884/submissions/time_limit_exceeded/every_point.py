"""Look at every car at every point of the road."""

from __future__ import annotations


def solution(routes: list[list[int]]) -> int:
    seen = [False] * len(routes)
    cameras = 0
    for point in range(min(start for start, _ in routes), max(end for _, end in routes) + 1):
        for car, (_, end) in enumerate(routes):
            if end == point and not seen[car]:
                cameras += 1
                seen = [met or route[0] <= point for met, route in zip(seen, routes)]
    return cameras
