"""Sends each person to the desk that would finish with them first."""

from __future__ import annotations


def solution(n: int, times: list[int]) -> int:
    assert n * len(times) <= 2000, "Too large for a brute force."
    ends = times[:]
    for _ in range(n - 1):
        desk = ends.index(min(ends))
        ends[desk] += times[desk]
    return min(ends)
