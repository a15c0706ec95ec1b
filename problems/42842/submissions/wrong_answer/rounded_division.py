"""Divide the yellow tiles into rows without checking for a remainder."""

from __future__ import annotations


def solution(brown: int, yellow: int) -> list[int]:
    rows = next(rows for rows in range(1, yellow + 1) if 2 * (rows + yellow // rows) + 4 == brown)
    return [yellow // rows + 2, rows + 2]
