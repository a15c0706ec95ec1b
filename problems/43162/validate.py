"""Says whether an input is within the limits."""

from __future__ import annotations


def solution(n: int, computers: list[list[int]]) -> bool:
    if not 1 <= n <= 200 or len(computers) != n or any(len(row) != n for row in computers):
        return False
    # A link works both ways, so the matrix is symmetric.
    return all(
        computers[a][a] == 1 and all(computers[a][b] == computers[b][a] in (0, 1) for b in range(a)) for a in range(n)
    )
