"""Checks the statement's limits."""

from __future__ import annotations


def solution(stones: list[int], k: int) -> bool:
    return 1 <= k <= len(stones) <= 200_000 and min(stones) >= 1 and max(stones) <= 200_000_000
