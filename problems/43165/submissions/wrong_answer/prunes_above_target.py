"""Gives up on a total above the target, though a later subtraction can bring it back."""

from __future__ import annotations

from collections import Counter


def solution(numbers: list[int], target: int) -> int:
    ways = Counter([0])
    for number in numbers:
        following: Counter[int] = Counter()
        for total, count in ways.items():
            if total > target:
                continue
            following[total + number] += count
            following[total - number] += count
        ways = following
    return ways[target]
