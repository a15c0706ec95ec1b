"""Consider only the first of the longest runs of A."""

from __future__ import annotations


def solution(name: str) -> int:
    presses = sum(min(ord(letter) - ord("A"), ord("Z") + 1 - ord(letter)) for letter in name)
    stops = [0] + [place for place, letter in enumerate(name) if letter != "A"] + [len(name)]
    right, following = max(zip(stops, stops[1:]), key=lambda pair: pair[1] - pair[0])
    left = len(name) - following
    return presses + min(len(name) - 1, right + left + min(right, left))
