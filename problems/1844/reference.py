"""Searches breadth first."""

from __future__ import annotations

from collections import deque


def solution(maps: list[list[int]]) -> int:
    rows, columns = len(maps), len(maps[0])
    steps = {(0, 0): 1}
    waiting = deque([(0, 0)])
    while waiting:
        row, column = waiting.popleft()
        for r, c in ((row + 1, column), (row, column + 1), (row - 1, column), (row, column - 1)):
            if 0 <= r < rows and 0 <= c < columns and maps[r][c] and (r, c) not in steps:
                steps[r, c] = steps[row, column] + 1
                waiting.append((r, c))
    return steps.get((rows - 1, columns - 1), -1)
