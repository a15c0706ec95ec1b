"""Follow every path to the bottom."""

from __future__ import annotations


def solution(triangle: list[list[int]]) -> int:
    best = 0
    stack = [(0, 0, 0)]
    while stack:
        depth, place, total = stack.pop()
        total += triangle[depth][place]
        if depth + 1 == len(triangle):
            best = max(best, total)
        else:
            stack += [(depth + 1, place, total), (depth + 1, place + 1, total)]
    return best
