"""Checks the limits."""

from __future__ import annotations


def solution(scoville: list[int], K: int) -> bool:
    return 2 <= len(scoville) <= 1_000_000 and 0 <= K <= 10**9 and min(scoville) >= 0 and max(scoville) <= 1_000_000
