"""Never subtracts the first number."""

from __future__ import annotations

from collections import Counter


def solution(numbers: list[int], target: int) -> int:
    ways = Counter([numbers[0]])
    for number in numbers[1:]:
        following: Counter[int] = Counter()
        for total, count in ways.items():
            following[total + number] += count
            following[total - number] += count
        ways = following
    return ways[target]
