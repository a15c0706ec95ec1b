"""Adds up, for each building, the skills that cover it."""

from __future__ import annotations


def solution(board: list[list[int]], skill: list[list[int]]) -> int:
    assert len(board) * len(board[0]) * len(skill) <= 10_000, "Too large for a brute force."
    standing = 0
    for r, row in enumerate(board):
        for c, strength in enumerate(row):
            for kind, r1, c1, r2, c2, degree in skill:
                if r1 <= r <= r2 and c1 <= c <= c2:
                    strength += degree if kind == 2 else -degree
            standing += strength >= 1
    return standing
