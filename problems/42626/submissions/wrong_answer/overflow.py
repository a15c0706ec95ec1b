"""Lets a mix wrap around at 32 bits."""

from __future__ import annotations

from heapq import heapify, heappop, heappush


def solution(scoville: list[int], K: int) -> int:
    foods = list(scoville)
    heapify(foods)
    while foods[0] < K:
        if len(foods) == 1:
            return -1
        mix = heappop(foods) + 2 * heappop(foods)
        heappush(foods, (mix + 2**31) % 2**32 - 2**31)
    return len(scoville) - len(foods)
