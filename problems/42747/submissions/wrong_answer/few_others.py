"""Limit how many other papers there are, instead of how often they are cited."""

from __future__ import annotations

from bisect import bisect_left


def solution(citations: list[int]) -> int:
    ordered = sorted(citations)
    for h in range(len(ordered), 0, -1):
        others = bisect_left(ordered, h)
        if others <= h <= len(ordered) - others:
            return h
    return 0
