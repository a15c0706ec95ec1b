"""A key meets the differing columns of every pair of rows, and fails to without any one column."""

from __future__ import annotations

from itertools import combinations


def solution(relation: list[list[str]]) -> int:
    width = len(relation[0])
    differences = {sum(1 << i for i in range(width) if a[i] != b[i]) for a, b in combinations(relation, 2)}
    unique = {mask for mask in range(1, 1 << width) if all(mask & differing for differing in differences)}
    return sum(all(mask ^ (1 << i) not in unique for i in range(width) if mask >> i & 1) for mask in unique)
