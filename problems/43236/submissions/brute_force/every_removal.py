"""Tries every set of rocks to keep."""

from __future__ import annotations

from itertools import combinations


def solution(distance: int, rocks: list[int], n: int) -> int:
    assert len(rocks) <= 10, "Too large for a brute force."
    paths = ([0, *kept, distance] for kept in combinations(sorted(rocks), len(rocks) - n))
    return max(min(path[i] - path[i - 1] for i in range(1, len(path))) for path in paths)
