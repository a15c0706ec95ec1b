"""Cut off the shortest prefix of which half is the first letter."""

from __future__ import annotations


def solution(s: str) -> int:
    assert len(s) <= 200, "Too large for a brute force."
    pieces = 0
    while s:
        ends = [end for end in range(1, len(s) + 1) if 2 * s[:end].count(s[0]) == end]
        s = s[min(ends, default=len(s)) :]
        pieces += 1
    return pieces
