"""Try ever larger sets of entries as the places of the cameras."""

from __future__ import annotations

from itertools import combinations


def solution(routes: list[list[int]]) -> int:
    assert len(routes) <= 8, "Too large for a brute force."
    entries = sorted({start for start, _ in routes})
    return next(
        count
        for count in range(1, len(entries) + 1)
        for places in combinations(entries, count)
        if all(any(start <= place <= end for place in places) for start, end in routes)
    )
