"""Bisects on the time, counting the people whom the desks can finish by then."""

from __future__ import annotations


def solution(n: int, times: list[int]) -> int:
    low, high = 1, min(times) * n
    while low < high:
        middle = (low + high) // 2
        if sum(middle // time for time in times) >= n:
            high = middle
        else:
            low = middle + 1
    return low
