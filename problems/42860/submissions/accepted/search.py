"""Search breadth first over the cursor's place and the letters still to visit."""

from __future__ import annotations

from string import ascii_uppercase


def solution(name: str) -> int:
    presses = sum(min(index, 26 - index) for index in map(ascii_uppercase.index, name))
    states = {(0, sum(1 << place for place in range(1, len(name)) if name[place] != "A"))}
    while all(unvisited for _, unvisited in states):
        moved = [((place + step) % len(name), unvisited) for place, unvisited in states for step in (1, -1)]
        states = {(place, unvisited & ~(1 << place)) for place, unvisited in moved}
        presses += 1
    return presses
