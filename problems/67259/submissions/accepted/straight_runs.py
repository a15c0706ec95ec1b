"""Relax whole straight runs, each of which pays for one corner but the first."""

from __future__ import annotations


def solution(board: list[list[int]]) -> int:
    n = len(board)
    best = {(0, 0): -500}
    queue = [(0, 0)]
    for row, column in queue:
        for dr, dc in ((1, 0), (0, 1), (-1, 0), (0, -1)):
            r, c, cost = row + dr, column + dc, best[row, column] + 600
            while 0 <= r < n and 0 <= c < n and not board[r][c]:
                if cost < best.get((r, c), cost + 1):
                    best[r, c] = cost
                    queue.append((r, c))
                r, c, cost = r + dr, c + dc, cost + 100
    return best[n - 1, n - 1]
