"""Boards of random walls, and boards on which two roads meet from different directions."""

from __future__ import annotations

from heapq import heappop, heappush
from random import Random


def scattered(rng: Random, n: int) -> list[list[int]]:
    """The thinnest walls are removed until a road exists."""
    threshold = rng.choice([6, 7, 7, 8, 5, 9])
    thickness = [[rng.randint(0, 9) for _ in range(n)] for _ in range(n)]
    board = [[int(value >= threshold) for value in row] for row in thickness]
    heap = [(0, 0, 0)]
    seen = {(0, 0)}
    while True:
        _, row, column = heappop(heap)
        board[row][column] = 0
        if row == column == n - 1:
            return board
        for r, c in ((row + 1, column), (row, column + 1), (row - 1, column), (row, column - 1)):
            if 0 <= r < n and 0 <= c < n and (r, c) not in seen:
                seen.add((r, c))
                heappush(heap, (0 if r == c == n - 1 else thickness[r][c], r, c))


def two_roads(rng: Random, n: int) -> list[list[int]]:
    """A detour and a staircase meet, and only the detour goes on without a corner."""
    # If both roads share their first step, the staircase has one more corner, so the detour must be longer.
    fork = rng.randint(0, 1) if n >= 8 else 0
    row, column = rng.randint(3, n - 2), rng.randint(2 + 2 * fork, n - 2 - 2 * fork)
    far, back = min(n - 1, column + rng.randint(1, 2) + 2 * fork), rng.randint(2, row - 1)
    landing = (rng.randint(2, row - 1), rng.randint(fork + 1, column - 1))
    board = [[1] * n for _ in range(n)]
    detour = [(0, 0), (0, far), (back, column), (n - 1, n - 1)]
    for road in (detour, [(0, fork), landing, (row, column)]):
        for (r1, c1), (r2, c2) in zip(road, road[1:]):
            for r in range(r1, r2 + 1):
                board[r][c1] = 0
            for c in range(min(c1, c2), max(c1, c2) + 1):
                board[r2][c] = 0
    return [list(line) for line in zip(*board)] if rng.randint(0, 1) else board


def generate(rng: Random, size: int) -> list[object]:
    n = 3 + size // 3 if size <= 30 else 13 + (size - 30) * 12 // 70
    return [two_roads(rng, n) if n >= 5 and rng.randint(0, 3) == 3 else scattered(rng, n)]
