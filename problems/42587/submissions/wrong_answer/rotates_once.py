"""Rotates to the highest priority, and then sorts."""

from __future__ import annotations


def solution(priorities: list[int], location: int) -> int:
    first = priorities.index(max(priorities))
    circle = [*range(first, len(priorities)), *range(first)]
    return sorted(circle, key=lambda i: -priorities[i]).index(location) + 1
