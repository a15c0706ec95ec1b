"""Sends the heaviest person off, with the lightest if both fit."""

from __future__ import annotations


def solution(people: list[int], limit: int) -> int:
    weights = sorted(people)
    light, heavy, boats = 0, len(weights) - 1, 0
    while light <= heavy:
        if weights[light] + weights[heavy] <= limit:
            light += 1
        heavy -= 1
        boats += 1
    return boats
