"""Says whether an input is within the limits."""

from __future__ import annotations


def solution(numbers: list[int], target: int) -> bool:
    return 2 <= len(numbers) <= 20 and all(1 <= number <= 50 for number in numbers) and 1 <= target <= 1000
