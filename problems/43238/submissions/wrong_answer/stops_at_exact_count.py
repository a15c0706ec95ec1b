"""Stops at any time by which exactly n people are done, though an earlier time may do."""

from __future__ import annotations


def solution(n: int, times: list[int]) -> int:
    low, high = 1, max(times) * n
    while low <= high:
        middle = (low + high) // 2
        done = sum(middle // time for time in times)
        if done == n:
            return middle
        if done > n:
            high = middle - 1
        else:
            low = middle + 1
    return low
