"""Marks only a computer's direct neighbours, and misses indirect connections."""

from __future__ import annotations


def solution(n: int, computers: list[list[int]]) -> int:
    seen: set[int] = set()
    networks = 0
    for start in range(n):
        if start not in seen:
            networks += 1
            seen.update(other for other in range(n) if computers[start][other])
    return networks
