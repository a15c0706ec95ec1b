"""Check the limits of the statement."""

from __future__ import annotations


def solution(k: int, dungeons: list[list[int]]) -> bool:
    if not (1 <= k <= 5000 and 1 <= len(dungeons) <= 8):
        return False
    return all(len(dungeon) == 2 and 1 <= dungeon[1] <= dungeon[0] <= 1000 for dungeon in dungeons)
