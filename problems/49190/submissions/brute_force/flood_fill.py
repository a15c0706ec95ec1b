"""Draws the walk in pixels, and counts the blank regions other than the outside."""

from __future__ import annotations

from itertools import accumulate, product

MOVES = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)]


def solution(arrows: list[int]) -> int:
    assert len(arrows) <= 30, "Too large for a brute force."
    xs, ys = ([0, *accumulate(MOVES[arrow][axis] for arrow in arrows for _ in range(4))] for axis in (0, 1))
    blank = set(product(range(min(xs) - 1, max(xs) + 2), range(min(ys) - 1, max(ys) + 2)))
    blank -= {(x, ys[i]) for i, x in enumerate(xs)}
    regions = 0
    while blank:
        regions += 1
        stack = [blank.pop()]
        while stack:
            x, y = stack.pop()
            near = blank & {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)}
            blank -= near
            stack += near
    return regions - 1
