"""Finds the fares between all stops with the Floyd-Warshall method."""

from __future__ import annotations

from itertools import product


def solution(n: int, s: int, a: int, b: int, fares: list[list[int]]) -> int:
    assert n <= 20, "Too large for a brute force."
    stops = range(1, n + 1)
    cost = [[0 if i == j else 10**9 for j in range(n + 1)] for i in range(n + 1)]
    for c, d, fare in fares:
        cost[c][d] = cost[d][c] = fare
    for k, i, j in product(stops, repeat=3):
        cost[i][j] = min(cost[i][j], cost[i][k] + cost[k][j])
    return min(cost[s][k] + cost[k][a] + cost[k][b] for k in stops)
