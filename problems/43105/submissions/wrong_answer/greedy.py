"""Look only one row ahead."""

from __future__ import annotations


def solution(triangle: list[list[int]]) -> int:
    place, total = 0, triangle[0][0]
    for row in triangle[1:]:
        place += row[place + 1] > row[place]
        total += row[place]
    return total
