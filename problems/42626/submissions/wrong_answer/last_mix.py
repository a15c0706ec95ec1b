"""Gives up as soon as one food is left."""

from __future__ import annotations

from heapq import heapify, heappop, heappush


def solution(scoville: list[int], K: int) -> int:
    foods = list(scoville)
    heapify(foods)
    while len(foods) > 1:
        if foods[0] >= K:
            return len(scoville) - len(foods)
        heappush(foods, heappop(foods) + 2 * heappop(foods))
    return -1
