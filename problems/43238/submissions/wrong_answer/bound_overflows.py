"""Computes the longest possible time in 32 bits, which overflows."""

from __future__ import annotations


def solution(n: int, times: list[int]) -> int:
    low, high = 1, (max(times) * n + 2**31) % 2**32 - 2**31
    answer = 0
    while low <= high:
        middle = (low + high) // 2
        if sum(middle // time for time in times) >= n:
            answer, high = middle, middle - 1
        else:
            low = middle + 1
    return answer
