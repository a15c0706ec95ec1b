"""Choose from each row separately."""

from __future__ import annotations


def solution(triangle: list[list[int]]) -> int:
    return sum(max(row) for row in triangle)
