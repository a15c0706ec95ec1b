"""Demand more than a dungeon needs."""

from __future__ import annotations


def solution(k: int, dungeons: list[list[int]]) -> int:
    # What is left depends on the set of dungeons explored, and not on their order.
    left = {0: k}
    explored = -1
    while left:
        explored += 1
        left = {
            visited | 1 << index: energy - cost
            for visited, energy in left.items()
            for index, (needed, cost) in enumerate(dungeons)
            if energy > needed and not visited >> index & 1
        }
    return explored
