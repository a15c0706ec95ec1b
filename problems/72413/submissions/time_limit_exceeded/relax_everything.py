"""Relaxes every road n times, from every stop."""

from __future__ import annotations


def solution(n: int, s: int, a: int, b: int, fares: list[list[int]]) -> int:
    totals = []
    for parting in range(1, n + 1):
        cost = [10**9] * (n + 1)
        cost[parting] = 0
        for _ in range(n):
            for c, d, fare in fares:
                if cost[c] + fare < cost[d]:
                    cost[d] = cost[c] + fare
                elif cost[d] + fare < cost[c]:
                    cost[c] = cost[d] + fare
        totals.append(cost[s] + cost[a] + cost[b])
    return min(totals)
