"""Enter every dungeon that is possible, in order of need minus cost."""

from __future__ import annotations


def solution(k: int, dungeons: list[list[int]]) -> int:
    explored = 0
    for needed, cost in sorted(dungeons, key=lambda dungeon: (dungeon[1] - dungeon[0], dungeon[1])):
        if k >= needed:
            k -= cost
            explored += 1
    return explored
