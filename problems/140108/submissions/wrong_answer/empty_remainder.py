"""It counts one more piece even when nothing is left at the end."""

from __future__ import annotations


def solution(s: str) -> int:
    pieces = lead = 0
    first = ""
    for letter in s:
        if lead == 0:
            pieces += 1
            first = letter
        lead += 1 if letter == first else -1
    return pieces + 1 if lead == 0 else pieces
