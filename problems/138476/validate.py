"""There are at least k tangerines, each of a legal size."""

from __future__ import annotations


def solution(k: int, tangerine: list[int]) -> bool:
    return 1 <= k <= len(tangerine) <= 100_000 and min(tangerine) >= 1 and max(tangerine) <= 10_000_000
