"""Removes a beam without checking the pillars that stand on it."""

from __future__ import annotations

from itertools import product

PILLAR, BEAM = 0, 1


def solution(n: int, build_frame: list[list[int]]) -> list[list[int]]:
    built: set[tuple[int, int, int]] = set()
    for x, y, kind, install in build_frame:
        if not install:
            built.discard((x, y, kind))
            near = built.intersection(product((x - 1, x, x + 1), (y, y + 1), (kind, BEAM)))
            if not all(stands(built, *part) for part in near):
                built.add((x, y, kind))
        elif stands(built, x, y, kind):
            built.add((x, y, kind))
    return [list(part) for part in sorted(built)]


def stands(built: set[tuple[int, int, int]], x: int, y: int, kind: int) -> bool:
    if kind == PILLAR:
        return y == 0 or (x, y - 1, PILLAR) in built or (x - 1, y, BEAM) in built or (x, y, BEAM) in built
    on_pillar = (x, y - 1, PILLAR) in built or (x + 1, y - 1, PILLAR) in built
    return on_pillar or ((x - 1, y, BEAM) in built and (x + 1, y, BEAM) in built)
