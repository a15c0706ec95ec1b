"""Lets the wolves draw level with the sheep."""

from __future__ import annotations


def solution(info: list[int], edges: list[list[int]]) -> int:
    seen = {1}
    stack = [(1, 1, 0)]
    best = 1
    while stack:
        visited, sheep, wolves = stack.pop()
        best = max(best, sheep)
        for parent, child in edges:
            grown = visited | 1 << child
            if visited >> parent & 1 and grown not in seen and (info[child] == 0 or wolves + 1 <= sheep):
                seen.add(grown)
                stack.append((grown, sheep + 1 - info[child], wolves + info[child]))
    return best
