"""Says whether an input is within the limits."""

from __future__ import annotations


def solution(n: int, weak: list[int], dist: list[int]) -> bool:
    return (
        1 <= n <= 200
        and 1 <= len(weak) <= 15
        and weak == sorted(set(weak))
        and all(0 <= point < n for point in weak)
        and 1 <= len(dist) <= 8
        and all(1 <= reach <= 100 for reach in dist)
    )
