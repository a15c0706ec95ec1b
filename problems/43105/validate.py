"""Check the limits of the statement, and the shape of the triangle."""

from __future__ import annotations


def solution(triangle: list[list[int]]) -> bool:
    return 1 <= len(triangle) <= 500 and all(
        len(row) == width and 0 <= min(row) <= max(row) <= 9999 for width, row in enumerate(triangle, 1)
    )
