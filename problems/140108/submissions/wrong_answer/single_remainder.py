"""It counts an unfinished last piece only if that is a single letter."""

from __future__ import annotations


def solution(s: str) -> int:
    pieces = lead = start = 0
    first = ""
    for i, letter in enumerate(s):
        if lead == 0:
            pieces += 1
            first, start = letter, i
        lead += 1 if letter == first else -1
    return pieces if lead == 0 or start == len(s) - 1 else pieces - 1
