"""It fires once for a whole chain of overlapping targets, though they may share no point."""

from __future__ import annotations


def solution(targets: list[list[int]]) -> int:
    shots = 0
    last = -1
    for start, end in sorted(targets):
        if start >= last:
            shots += 1
        last = max(last, end)
    return shots
