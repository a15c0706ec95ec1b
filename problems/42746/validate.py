"""Check the limits of the statement."""

from __future__ import annotations


def solution(numbers: list[int]) -> bool:
    return 1 <= len(numbers) <= 100_000 and all(0 <= number <= 1000 for number in numbers)
