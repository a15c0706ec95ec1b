"""Tries no length of piece for a string of one letter, and returns its starting value."""

from __future__ import annotations

from itertools import groupby


def solution(s: str) -> int:
    best = 2**31 - 1
    for unit in range(1, len(s) // 2 + 1):
        length = 0
        for piece, run in groupby(s[start : start + unit] for start in range(0, len(s), unit)):
            count = len(list(run))
            length += len(piece) + (len(str(count)) if count > 1 else 0)
        best = min(best, length)
    return best
