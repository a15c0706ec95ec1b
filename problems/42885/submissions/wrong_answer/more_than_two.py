"""Fills a boat with as many people as its limit allows."""

from __future__ import annotations


def solution(people: list[int], limit: int) -> int:
    weights = sorted(people)
    light, heavy, boats = 0, len(weights) - 1, 0
    while light <= heavy:
        load = weights[heavy]
        heavy -= 1
        while light <= heavy and load + weights[light] <= limit:
            load += weights[light]
            light += 1
        boats += 1
    return boats
