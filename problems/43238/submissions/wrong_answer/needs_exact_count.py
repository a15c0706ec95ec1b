"""Records a time only if exactly n people are done, but several desks can finish at once."""

from __future__ import annotations


def solution(n: int, times: list[int]) -> int:
    low, high = 1, min(times) * n
    while low < high:
        middle = (low + high) // 2
        if sum(middle // time for time in times) >= n:
            high = middle
        else:
            low = middle + 1
    return low if sum(low // time for time in times) == n else 0
