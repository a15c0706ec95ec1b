"""Checks the limits."""

from __future__ import annotations


def solution(board: list[list[int]], skill: list[list[int]]) -> bool:
    if not (1 <= len(board) <= 1000 and 1 <= len(board[0]) <= 1000 and 1 <= len(skill) <= 250_000):
        return False
    n, m = len(board), len(board[0])
    if any(len(row) != m or min(row) < 1 or max(row) > 1000 for row in board) or any(len(row) != 6 for row in skill):
        return False
    return all(
        kind in (1, 2) and 0 <= r1 <= r2 < n and 0 <= c1 <= c2 < m and 1 <= degree <= 500
        for kind, r1, c1, r2, c2, degree in skill
    )
