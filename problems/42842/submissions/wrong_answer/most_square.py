"""Take the closest pair of divisors of the area."""

from __future__ import annotations

from math import isqrt


def solution(brown: int, yellow: int) -> list[int]:
    area = brown + yellow
    height = max(height for height in range(1, isqrt(area) + 1) if area % height == 0)
    return [area // height, height]
