"""Joins values with no separator, so the rows (a, aa) and (aa, a) look the same."""

from __future__ import annotations


def solution(relation: list[list[str]]) -> int:
    width = len(relation[0])
    keys: list[int] = []
    for mask in range(1, 1 << width):
        if any(key & mask == key for key in keys):
            continue
        columns = [column for column in range(width) if mask >> column & 1]
        if len({"".join(row[column] for column in columns) for row in relation}) == len(relation):
            keys.append(mask)
    return len(keys)
