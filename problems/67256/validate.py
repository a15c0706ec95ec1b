"""The keys are digits, and the hand is one of two words."""

from __future__ import annotations


def solution(numbers: list[int], hand: str) -> bool:
    return 1 <= len(numbers) <= 1000 and all(0 <= key <= 9 for key in numbers) and hand in ("left", "right")
