"""A room is safe if nobody sits next to a person, and no empty table is next to two people."""

from __future__ import annotations


def solution(places: list[list[str]]) -> list[int]:
    return [int(is_safe(room)) for room in places]


def is_safe(room: list[str]) -> bool:
    people = {(y, x) for y in range(5) for x in range(5) if room[y][x] == "P"}
    for y in range(5):
        for x in range(5):
            near = len(people & {(y, x), (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)})
            if room[y][x] != "X" and near > 1:
                return False
    return True
