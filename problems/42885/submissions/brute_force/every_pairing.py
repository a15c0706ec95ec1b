"""Tries every partner, and none, for the first person."""

from __future__ import annotations


def solution(people: list[int], limit: int) -> int:
    assert len(people) <= 10, "Too large for a brute force."
    if not people:
        return 0
    first, rest = people[0], people[1:]
    choices = [rest] + [rest[:i] + rest[i + 1 :] for i, other in enumerate(rest) if first + other <= limit]
    return 1 + min(solution(left, limit) for left in choices)
