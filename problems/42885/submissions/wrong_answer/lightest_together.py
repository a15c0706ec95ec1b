"""Pairs neighbours in sorted order."""

from __future__ import annotations


def solution(people: list[int], limit: int) -> int:
    weights = sorted(people)
    i, boats = 0, 0
    while i < len(weights):
        i += 2 if i + 1 < len(weights) and weights[i] + weights[i + 1] <= limit else 1
        boats += 1
    return boats
