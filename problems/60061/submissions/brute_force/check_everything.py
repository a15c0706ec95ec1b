"""Checks the whole structure after each command, by the points at which parts end."""

from __future__ import annotations

from collections import Counter


def solution(n: int, build_frame: list[list[int]]) -> list[list[int]]:
    assert len(build_frame) <= 200, "Too large for a brute force."
    built: list[list[int]] = []
    for *part, install in build_frame:
        after = built + [part] if install else [other for other in built if other != part]
        tops = {(x, y + 1) for x, y, beam in after if not beam}
        ends = Counter((end, y) for x, y, beam in after if beam for end in (x, x + 1))
        if all(
            ((x, y) in tops or (x + 1, y) in tops or ends[x, y] == ends[x + 1, y] == 2)
            if beam
            else (y == 0 or (x, y) in tops or ends[x, y] > 0)
            for x, y, beam in after
        ):
            built = after
    return sorted(built)
