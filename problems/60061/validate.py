"""Says whether an input is within the limits."""

from __future__ import annotations

from itertools import product


def solution(n: int, build_frame: list[list[int]]) -> bool:
    if not (5 <= n <= 100 and 1 <= len(build_frame) <= 1000) or any(len(row) != 4 for row in build_frame):
        return False
    built: set[tuple[int, int, int]] = set()
    for x, y, beam, install in build_frame:
        if beam not in (0, 1) or install not in (0, 1) or not (0 <= x <= n - beam and beam <= y < n + beam):
            return False
        # What exists depends on which earlier commands were ignored.
        if ((x, y, beam) in built) == bool(install):
            return False
        after = built ^ {(x, y, beam)}
        if all(held(after, *part) for part in after.intersection(product(range(x - 1, x + 2), (y, y + 1), (0, 1)))):
            built = after
    return True


def held(built: set[tuple[int, int, int]], x: int, y: int, beam: int) -> bool:
    if beam:
        return bool(built & {(x, y - 1, 0), (x + 1, y - 1, 0)}) or {(x - 1, y, 1), (x + 1, y, 1)} <= built
    return y == 0 or bool(built & {(x, y - 1, 0), (x - 1, y, 1), (x, y, 1)})
