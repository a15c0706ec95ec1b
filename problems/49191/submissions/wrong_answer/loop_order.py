"""Has the player in between in the innermost loop, and so misses some long chains of wins."""

from __future__ import annotations


def solution(n: int, results: list[list[int]]) -> int:
    beats: list[set[int]] = [set() for _ in range(n)]
    for winner, loser in results:
        beats[winner - 1].add(loser - 1)
    for row in beats:
        for loser in range(n):
            if any(loser in beats[middle] for middle in row):
                row.add(loser)
    return sum(len(beats[player]) + sum(player in row for row in beats) == n - 1 for player in range(n))
