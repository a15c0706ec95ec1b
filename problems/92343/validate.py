"""Checks that the edges form a binary tree with a sheep at its root."""

from __future__ import annotations


def solution(info: list[int], edges: list[list[int]]) -> bool:
    n = len(info)
    if not 2 <= n <= 17 or info[0] != 0 or not set(info) <= {0, 1} or any(len(edge) != 2 for edge in edges):
        return False
    if sorted(child for _, child in edges) != list(range(1, n)):
        return False
    reached = [0]
    for node in reached:
        children = [child for parent, child in edges if parent == node]
        if len(children) > 2:
            return False
        reached += children
    return len(reached) == n
