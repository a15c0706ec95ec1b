"""Applies each skill to every cell of its rectangle."""

from __future__ import annotations


def solution(board: list[list[int]], skill: list[list[int]]) -> int:
    for kind, r1, c1, r2, c2, degree in skill:
        change = -degree if kind == 1 else degree
        for r in range(r1, r2 + 1):
            for c in range(c1, c2 + 1):
                board[r][c] += change
    return sum(strength > 0 for row in board for strength in row)
