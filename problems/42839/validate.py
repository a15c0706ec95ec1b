"""Check the limits of the statement."""

from __future__ import annotations


def solution(numbers: str) -> bool:
    return 1 <= len(numbers) <= 7 and all(digit in "0123456789" for digit in numbers)
