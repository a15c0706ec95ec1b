"""It takes the tangerines in order of size, not by how many there are of each."""

from __future__ import annotations


def solution(k: int, tangerine: list[int]) -> int:
    return len(set(sorted(tangerine)[:k]))
