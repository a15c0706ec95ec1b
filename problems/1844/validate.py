"""Checks the limits."""

from __future__ import annotations


def solution(maps: list[list[int]]) -> bool:
    if not 1 <= len(maps) <= 100 or not 1 <= len(maps[0]) <= 100 or len(maps) == len(maps[0]) == 1:
        return False
    if any(len(row) != len(maps[0]) or not set(row) <= {0, 1} for row in maps):
        return False
    # It is only implied that neither corner is a wall, so other maps are left out.
    return maps[0][0] == maps[-1][-1] == 1
