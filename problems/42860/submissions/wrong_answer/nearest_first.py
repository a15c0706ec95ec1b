"""Move greedily to the nearest unfinished letter, to the right on a tie."""

from __future__ import annotations


def solution(name: str) -> int:
    presses = sum(min(ord(letter) - ord("A"), ord("Z") + 1 - ord(letter)) for letter in name)
    unvisited = {place for place, letter in enumerate(name) if letter != "A"}
    cursor = 0
    while unvisited:
        steps = (step for distance in range(len(name)) for step in (distance, -distance))
        step = next(step for step in steps if (cursor + step) % len(name) in unvisited)
        cursor = (cursor + step) % len(name)
        unvisited.remove(cursor)
        presses += abs(step)
    return presses
