"""Return the largest area of one card."""

from __future__ import annotations


def solution(sizes: list[list[int]]) -> int:
    return max(width * height for width, height in sizes)
