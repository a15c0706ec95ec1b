"""Searches everyone who is left for the heaviest partner that fits."""

from __future__ import annotations


def solution(people: list[int], limit: int) -> int:
    waiting, boats = sorted(people), 0
    while waiting:
        room = limit - waiting.pop()
        partners = [weight for weight in waiting if weight <= room]
        if partners:
            waiting.remove(partners[-1])
        boats += 1
    return boats
