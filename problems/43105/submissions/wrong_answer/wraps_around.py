"""Read index -1 at the left edge."""

from __future__ import annotations


def solution(triangle: list[list[int]]) -> int:
    best = triangle[0]
    for row in triangle[1:]:
        best = [number + max(best[place - 1], best[min(place, len(best) - 1)]) for place, number in enumerate(row)]
    return max(best)
