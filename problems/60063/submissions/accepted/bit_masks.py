"""Advances all poses at once, as two bit masks of upper left cells."""

from __future__ import annotations


def solution(board: list[list[int]]) -> int:
    n = len(board)
    w = n + 1
    free = sum(1 << (r * w + c) for r in range(n) for c in range(n) if board[r][c] == 0)
    fits_flat, fits_upright = free & free >> 1, free & free >> w
    squares = fits_flat & fits_flat >> w
    goal = 1 << (n * w - 2)
    flat, upright, seconds = 1, 0, 0
    while not (flat << 1 | upright << w) & goal:
        from_flat = (flat | flat >> w) & squares
        from_upright = (upright | upright >> 1) & squares
        flat |= (flat << 1 | flat >> 1 | flat << w | flat >> w) & fits_flat
        upright |= (upright << 1 | upright >> 1 | upright << w | upright >> w) & fits_upright
        flat |= from_upright | from_upright << w
        upright |= from_flat | from_flat << 1
        seconds += 1
    return seconds
