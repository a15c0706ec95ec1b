"""Counts a way as soon as the total equals the target, before all numbers are used."""

from __future__ import annotations

from collections import Counter


def solution(numbers: list[int], target: int) -> int:
    ways = Counter([0])
    found = 0
    for number in numbers:
        following: Counter[int] = Counter()
        for total, count in ways.items():
            following[total + number] += count
            following[total - number] += count
        found += following.pop(target, 0)
        ways = following
    return found
