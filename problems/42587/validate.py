"""Checks the limits."""

from __future__ import annotations


def solution(priorities: list[int], location: int) -> bool:
    return 0 <= location < len(priorities) <= 100 and all(1 <= priority <= 9 for priority in priorities)
