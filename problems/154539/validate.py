"""There are at least four numbers, each in range."""

from __future__ import annotations


def solution(numbers: list[int]) -> bool:
    return 4 <= len(numbers) <= 1_000_000 and min(numbers) >= 1 and max(numbers) <= 1_000_000
