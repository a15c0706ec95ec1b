"""Work upwards, keeping the best sum below each number."""

from __future__ import annotations


def solution(triangle: list[list[int]]) -> int:
    best = triangle[-1]
    for row in reversed(triangle[:-1]):
        best = [number + max(left, right) for number, left, right in zip(row, best, best[1:])]
    return best[0]
