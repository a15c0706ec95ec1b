"""Follows a chain of wins through one other player at most."""

from __future__ import annotations


def solution(n: int, results: list[list[int]]) -> int:
    beats: list[set[int]] = [set() for _ in range(n)]
    for winner, loser in results:
        beats[winner - 1].add(loser - 1)
    beats = [row.union(*(beats[middle] for middle in row)) for row in beats]
    return sum(len(beats[player]) + sum(player in row for row in beats) == n - 1 for player in range(n))
