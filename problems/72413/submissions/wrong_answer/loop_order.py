"""Runs the Floyd-Warshall loops with the middle stop innermost."""

from __future__ import annotations

from operator import add


def solution(n: int, s: int, a: int, b: int, fares: list[list[int]]) -> int:
    rows = [[0 if i == j else 10**9 for j in range(n)] for i in range(n)]
    for c, d, fare in fares:
        rows[c - 1][d - 1] = rows[d - 1][c - 1] = fare
    columns = [row[:] for row in rows]
    for i in range(n):
        for j in range(n):
            rows[i][j] = columns[j][i] = min(map(add, rows[i], columns[j]))
    return min(rows[s - 1][k] + rows[k][a - 1] + rows[k][b - 1] for k in range(n))
