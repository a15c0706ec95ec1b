"""Mixes the two mildest foods of a heap."""

from __future__ import annotations

from heapq import heapify, heappop, heappush


def solution(scoville: list[int], K: int) -> int:
    foods = list(scoville)
    heapify(foods)
    while foods[0] < K:
        if len(foods) == 1:
            return -1
        heappush(foods, heappop(foods) + 2 * heappop(foods))
    return len(scoville) - len(foods)
