"""Picks the k stones with the least sum, which need not be the first to wear out."""

from __future__ import annotations

from itertools import accumulate


def solution(stones: list[int], k: int) -> int:
    sums = [0, *accumulate(stones)]
    start = min(range(len(stones) - k + 1), key=lambda i: sums[i + k] - sums[i])
    return max(stones[start : start + k])
