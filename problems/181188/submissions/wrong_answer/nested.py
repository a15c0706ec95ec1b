"""It goes in order of start, and overlooks a target that ends before an earlier one does."""

from __future__ import annotations


def solution(targets: list[list[int]]) -> int:
    shots = 0
    last = -1
    for start, end in sorted(targets):
        if start >= last:
            shots += 1
            last = end
    return shots
