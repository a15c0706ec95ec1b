"""Checks only people at distance 2, and misses two who sit side by side."""

from __future__ import annotations

from itertools import combinations


def solution(places: list[list[str]]) -> list[int]:
    return [int(is_safe(room)) for room in places]


def is_safe(room: list[str]) -> bool:
    people = [(y, x) for y in range(5) for x in range(5) if room[y][x] == "P"]
    for (y1, x1), (y2, x2) in combinations(people, 2):
        distance = abs(y1 - y2) + abs(x1 - x2)
        if distance == 2 and (y1 == y2 or x1 == x2):
            if room[(y1 + y2) // 2][(x1 + x2) // 2] != "X":
                return False
        elif distance == 2 and (room[y1][x2] != "X" or room[y2][x1] != "X"):
            return False
    return True
