"""Marks a cell only when it leaves the queue, so it enters once for each shortest path."""

from __future__ import annotations

from collections import deque


def solution(maps: list[list[int]]) -> int:
    rows, columns = len(maps), len(maps[0])
    waiting = deque([(0, 0, 1)])
    while waiting:
        row, column, steps = waiting.popleft()
        if (row, column) == (rows - 1, columns - 1):
            return steps
        maps[row][column] = 0
        for r, c in ((row + 1, column), (row, column + 1), (row - 1, column), (row, column - 1)):
            if 0 <= r < rows and 0 <= c < columns and maps[r][c]:
                waiting.append((r, c, steps + 1))
    return -1
