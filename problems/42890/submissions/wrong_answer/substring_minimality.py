"""Tests minimality by substring, so it misses that columns 0, 1, 2 contain the key 0, 2."""

from __future__ import annotations

from itertools import combinations


def solution(relation: list[list[str]]) -> int:
    width = len(relation[0])
    keys: list[str] = []
    for count in range(1, width + 1):
        for columns in combinations(range(width), count):
            name = "".join(map(str, columns))
            if any(key in name for key in keys):
                continue
            if len({tuple(row[column] for column in columns) for row in relation}) == len(relation):
                keys.append(name)
    return len(keys)
