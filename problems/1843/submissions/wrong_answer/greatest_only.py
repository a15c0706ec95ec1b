"""Keeps only the greatest value of each part, even of a part that is subtracted."""

from __future__ import annotations


def solution(arr: list[str]) -> int:
    count = len(arr) // 2 + 1
    most = [[int(number)] * count for number in arr[::2]]
    signs = [1 if operator == "+" else -1 for operator in arr[1::2]]
    for first in reversed(range(count)):
        for last in range(first + 1, count):
            most[first][last] = max(most[first][cut] + signs[cut] * most[cut + 1][last] for cut in range(first, last))
    return most[0][-1]
