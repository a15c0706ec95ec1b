"""Checks only separate blocks of k stones, but a gap can start at any stone."""

from __future__ import annotations


def solution(stones: list[int], k: int) -> int:
    return min(max(stones[start : start + k]) for start in range(0, len(stones) - k + 1, k))
