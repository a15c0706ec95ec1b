"""Take the first height from three that divides the area."""

from __future__ import annotations


def solution(brown: int, yellow: int) -> list[int]:
    area = brown + yellow
    height = next(height for height in range(3, area) if area % height == 0)
    return [area // height, height]
