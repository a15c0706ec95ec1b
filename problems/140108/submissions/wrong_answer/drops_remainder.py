"""It does not count the last piece if its two counts differ."""

from __future__ import annotations


def solution(s: str) -> int:
    pieces = lead = 0
    first = ""
    for letter in s:
        if lead == 0:
            pieces += 1
            first = letter
        lead += 1 if letter == first else -1
    return pieces if lead == 0 else pieces - 1
