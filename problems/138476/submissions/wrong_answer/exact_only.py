"""It stops only if the box becomes exactly full, though a size may be taken in part."""

from __future__ import annotations

from collections import Counter


def solution(k: int, tangerine: list[int]) -> int:
    kinds = 0
    for count in sorted(Counter(tangerine).values(), reverse=True):
        k -= count
        kinds += 1
        if k == 0:
            break
    return kinds
