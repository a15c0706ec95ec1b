"""Closes the wins under transitivity, and counts the players who compare with all others."""

from __future__ import annotations


def solution(n: int, results: list[list[int]]) -> int:
    beats: list[set[int]] = [set() for _ in range(n)]
    for winner, loser in results:
        beats[winner - 1].add(loser - 1)
    for middle in range(n):
        for row in beats:
            if middle in row:
                row |= beats[middle]
    return sum(len(beats[player]) + sum(player in row for row in beats) == n - 1 for player in range(n))
