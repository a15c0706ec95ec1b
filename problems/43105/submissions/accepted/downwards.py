"""Work downwards, keeping the best sum that ends at each number."""

from __future__ import annotations


def solution(triangle: list[list[int]]) -> int:
    best: list[int] = []
    for row in triangle:
        above = [0, *best, 0]
        best = [number + max(above[place], above[place + 1]) for place, number in enumerate(row)]
    return max(best)
