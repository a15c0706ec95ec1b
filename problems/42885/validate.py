"""Checks the limits."""

from __future__ import annotations


def solution(people: list[int], limit: int) -> bool:
    # The limit is promised to exceed every weight, so a weight that equals it is left out.
    return 1 <= len(people) <= 50_000 and min(people) >= 40 and max(people) < limit <= 240
