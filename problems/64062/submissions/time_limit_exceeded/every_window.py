"""Finds the maximum of each k stones in a row afresh."""

from __future__ import annotations


def solution(stones: list[int], k: int) -> int:
    return min(max(stones[start : start + k]) for start in range(len(stones) - k + 1))
