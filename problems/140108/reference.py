"""Start a piece whenever the first letter's lead is zero."""

from __future__ import annotations


def solution(s: str) -> int:
    pieces = lead = 0
    first = ""
    for letter in s:
        if lead == 0:
            pieces += 1
            first = letter
        lead += 1 if letter == first else -1
    return pieces
