"""It takes the last section of a stroke to be unpainted."""

from __future__ import annotations


def solution(n: int, m: int, section: list[int]) -> int:
    strokes = painted = 0
    for place in section:
        if place >= painted:
            strokes += 1
            painted = place + m - 1
    return strokes
