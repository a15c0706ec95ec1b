"""Bring the two heaps into step only when the queue becomes empty."""

from __future__ import annotations

from heapq import heappop, heappush


def solution(operations: list[str]) -> list[int]:
    lows: list[int] = []
    highs: list[int] = []
    count = 0
    for operation in operations:
        number = int(operation[2:])
        if operation[0] == "I":
            heappush(lows, number)
            heappush(highs, -number)
            count += 1
        elif count:
            heappop(highs if number == 1 else lows)
            count -= 1
            if not count:
                lows, highs = [], []
    return [-highs[0], lows[0]] if count else [0, 0]
