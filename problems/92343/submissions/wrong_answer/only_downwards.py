"""Follows one path down from the root."""

from __future__ import annotations


def solution(info: list[int], edges: list[list[int]]) -> int:
    seen = {1}
    stack = [(0, 1, 1, 0)]
    best = 1
    while stack:
        node, visited, sheep, wolves = stack.pop()
        best = max(best, sheep)
        for parent, child in edges:
            grown = visited | 1 << child
            if parent == node and grown not in seen and (info[child] == 0 or wolves + 1 < sheep):
                seen.add(grown)
                stack.append((child, grown, sheep + 1 - info[child], wolves + info[child]))
    return best
