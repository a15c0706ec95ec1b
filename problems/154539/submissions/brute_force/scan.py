"""Scan to the right from every place."""

from __future__ import annotations


def solution(numbers: list[int]) -> list[int]:
    assert len(numbers) <= 200, "Too large for a brute force."
    return [next((later for later in numbers[i:] if later > number), -1) for i, number in enumerate(numbers)]
