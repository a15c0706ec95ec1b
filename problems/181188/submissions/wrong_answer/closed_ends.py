"""It hits two targets that only touch with one shot, but their ends are open."""

from __future__ import annotations


def solution(targets: list[list[int]]) -> int:
    shots = 0
    last = -1
    for start, end in sorted(targets, key=lambda target: target[1]):
        if start > last:
            shots += 1
            last = end
    return shots
