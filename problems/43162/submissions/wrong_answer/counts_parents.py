"""Counts the different parents after merging, but a parent is not always a root."""

from __future__ import annotations

from itertools import product


def solution(n: int, computers: list[list[int]]) -> int:
    parent = list(range(n))

    def find(node: int) -> int:
        if parent[node] != node:
            parent[node] = find(parent[node])
        return parent[node]

    for a, b in product(range(n), repeat=2):
        if a != b and computers[a][b]:
            low, high = sorted((find(a), find(b)))
            parent[high] = low
    return len(set(parent))
