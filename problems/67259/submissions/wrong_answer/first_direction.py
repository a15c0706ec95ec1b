"""It starts facing right, so it pays for a corner if the first road goes down."""

from __future__ import annotations

from heapq import heappop, heappush


def solution(board: list[list[int]]) -> int:
    n = len(board)
    # A state is the cost, the row, the column, and whether the last road was vertical.
    heap = [(0, 0, 0, False)]
    done: set[tuple[int, int, bool]] = set()
    while heap:
        cost, row, column, vertical = heappop(heap)
        if row == column == n - 1:
            return cost
        if (row, column, vertical) in done:
            continue
        done.add((row, column, vertical))
        for r, c in ((row + 1, column), (row, column + 1), (row - 1, column), (row, column - 1)):
            if 0 <= r < n and 0 <= c < n and board[r][c] == 0:
                price = 100 if (r != row) == vertical else 600
                heappush(heap, (cost + price, r, c, r != row))
    return -1
