"""It keeps the first letter of the whole string for every piece."""

from __future__ import annotations


def solution(s: str) -> int:
    pieces = lead = 0
    first = s[0]
    for letter in s:
        if lead == 0:
            pieces += 1
        lead += 1 if letter == first else -1
    return pieces
