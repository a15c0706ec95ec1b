"""Turn only from right to left."""

from __future__ import annotations


def solution(name: str) -> int:
    presses = sum(min(ord(letter) - ord("A"), ord("Z") + 1 - ord(letter)) for letter in name)
    stops = [0] + [place for place, letter in enumerate(name) if letter != "A"] + [len(name)]
    turning = min(2 * right + len(name) - following for right, following in zip(stops, stops[1:]))
    return presses + min(stops[-2], turning)
