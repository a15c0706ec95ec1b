"""Checks the statement's limits."""

from __future__ import annotations

import re


def solution(m: int, n: int, board: list[str]) -> bool:
    return (
        2 <= m <= 30
        and 2 <= n <= 30
        and len(board) == m
        and all(len(row) == n and re.fullmatch("[A-Z]+", row) for row in board)
    )
