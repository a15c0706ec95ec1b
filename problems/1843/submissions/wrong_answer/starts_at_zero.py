"""Starts each maximum at 0, but the greatest value can be negative."""

from __future__ import annotations


def solution(arr: list[str]) -> int:
    count = len(arr) // 2 + 1
    most = [[int(number)] * count for number in arr[::2]]
    least = [row[:] for row in most]
    for first in reversed(range(count)):
        for last in range(first + 1, count):
            highs, lows = [], []
            for cut in range(first, last):
                if arr[2 * cut + 1] == "+":
                    highs.append(most[first][cut] + most[cut + 1][last])
                    lows.append(least[first][cut] + least[cut + 1][last])
                else:
                    highs.append(most[first][cut] - least[cut + 1][last])
                    lows.append(least[first][cut] - most[cut + 1][last])
            most[first][last] = max(0, *highs)
            least[first][last] = min(lows)
    return most[0][-1]
