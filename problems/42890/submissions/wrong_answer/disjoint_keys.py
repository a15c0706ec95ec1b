"""Drops the columns of each key that it finds, but two keys may share a column."""

from __future__ import annotations


def solution(relation: list[list[str]]) -> int:
    width = len(relation[0])
    keys: list[int] = []
    for mask in sorted(range(1, 1 << width), key=lambda bits: bin(bits).count("1")):
        if any(key & mask for key in keys):
            continue
        columns = [column for column in range(width) if mask >> column & 1]
        if len({tuple(row[column] for column in columns) for row in relation}) == len(relation):
            keys.append(mask)
    return len(keys)
