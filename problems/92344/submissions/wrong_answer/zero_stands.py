"""Counts a building of strength 0 as standing."""

from __future__ import annotations

from itertools import accumulate


def solution(board: list[list[int]], skill: list[list[int]]) -> int:
    height, width = len(board), len(board[0])
    marks = [[0] * (width + 1) for _ in range(height + 1)]
    for kind, r1, c1, r2, c2, degree in skill:
        change = -degree if kind == 1 else degree
        marks[r1][c1] += change
        marks[r1][c2 + 1] -= change
        marks[r2 + 1][c1] -= change
        marks[r2 + 1][c2 + 1] += change
    standing = 0
    changes = [0] * width
    for row, row_marks in zip(board, marks):
        changes = [above + here for above, here in zip(changes, accumulate(row_marks))]
        standing += sum(strength + change >= 0 for strength, change in zip(row, changes))
    return standing
