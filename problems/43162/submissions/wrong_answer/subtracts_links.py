"""Takes one network off for each link, even if both ends are already connected."""

from __future__ import annotations

from itertools import combinations


def solution(n: int, computers: list[list[int]]) -> int:
    return n - sum(computers[a][b] for a, b in combinations(range(n), 2))
