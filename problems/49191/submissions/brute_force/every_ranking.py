"""Lists the rankings that agree with the results, and counts the players who never move."""

from __future__ import annotations

from itertools import permutations


def solution(n: int, results: list[list[int]]) -> int:
    assert n <= 6, "Too large for a brute force."
    rankings = [rank for rank in permutations(range(n)) if all(rank[a - 1] < rank[b - 1] for a, b in results)]
    return sum(len({rank[player] for rank in rankings}) == 1 for player in range(n))
