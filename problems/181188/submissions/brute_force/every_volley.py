"""Try every set of shots, smallest first, with each shot half a unit after a start."""

from __future__ import annotations


def solution(targets: list[list[int]]) -> int:
    assert len(targets) <= 12, "Too large for a brute force."
    options = {sum(1 << i for i, (start, end) in enumerate(targets) if start < x + 0.5 < end) for x, _ in targets}
    hits = {0}
    shots = 0
    while 2 ** len(targets) - 1 not in hits:
        hits = {hit | option for hit in hits for option in options}
        shots += 1
    return shots
