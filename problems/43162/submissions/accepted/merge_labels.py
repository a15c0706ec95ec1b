"""Gives the two ends of each link, and all that share their labels, one label."""

from __future__ import annotations

from itertools import combinations


def solution(n: int, computers: list[list[int]]) -> int:
    labels = list(range(n))
    for a, b in combinations(range(n), 2):
        if computers[a][b] and labels[a] != labels[b]:
            labels = [labels[a] if label == labels[b] else label for label in labels]
    return len(set(labels))
