"""Return the height before the width."""

from __future__ import annotations


def solution(brown: int, yellow: int) -> list[int]:
    sides = brown // 2 + 2
    height = next(height for height in range(3, sides) if (height - 2) * (sides - height - 2) == yellow)
    return [height, sides - height]
