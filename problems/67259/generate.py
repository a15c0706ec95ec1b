"""Random walls, of which the thinnest are removed until a road exists."""

from __future__ import annotations

from heapq import heappop, heappush
from random import Random


def generate(rng: Random, size: int) -> list[object]:
    n = 3 + size // 3 if size <= 30 else 13 + (size - 30) * 12 // 70
    threshold = rng.choice([6, 7, 7, 8, 5, 9])
    thickness = [[rng.randint(0, 9) for _ in range(n)] for _ in range(n)]
    board = [[int(value >= threshold) for value in row] for row in thickness]
    heap = [(0, 0, 0)]
    seen = {(0, 0)}
    while True:
        _, row, column = heappop(heap)
        board[row][column] = 0
        if row == column == n - 1:
            return [board]
        for r, c in ((row + 1, column), (row, column + 1), (row - 1, column), (row, column - 1)):
            if 0 <= r < n and 0 <= c < n and (r, c) not in seen:
                seen.add((r, c))
                heappush(heap, (0 if r == c == n - 1 else thickness[r][c], r, c))
