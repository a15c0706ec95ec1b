"""Adds three infinities in 32 bits."""

from __future__ import annotations

from heapq import heappop, heappush


def cheapest(roads: list[list[tuple[int, int]]], start: int) -> list[int]:
    costs = [10**9] * len(roads)
    costs[start] = 0
    heap = [(0, start)]
    while heap:
        cost, stop = heappop(heap)
        if cost == costs[stop]:
            for other, fare in roads[stop]:
                if cost + fare < costs[other]:
                    costs[other] = cost + fare
                    heappush(heap, (cost + fare, other))
    return costs


def solution(n: int, s: int, a: int, b: int, fares: list[list[int]]) -> int:
    roads: list[list[tuple[int, int]]] = [[] for _ in range(n)]
    for c, d, fare in fares:
        roads[c - 1].append((d - 1, fare))
        roads[d - 1].append((c - 1, fare))
    tables = [cheapest(roads, start - 1) for start in (s, a, b)]
    return int(min((sum(costs) + 2**31) % 2**32 - 2**31 for costs in zip(*tables)))
