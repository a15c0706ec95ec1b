"""Try each run of A as the part that the cursor never crosses."""

from __future__ import annotations


def solution(name: str) -> int:
    presses = sum(min(ord(letter) - ord("A"), ord("Z") + 1 - ord(letter)) for letter in name)
    stops = [0] + [place for place, letter in enumerate(name) if letter != "A"] + [len(name)]
    reaches = [(right, len(name) - following) for right, following in zip(stops, stops[1:])]
    # The cursor goes out and back on the shorter side, and ends on the longer one.
    return presses + min(right + left + min(right, left) for right, left in reaches)
