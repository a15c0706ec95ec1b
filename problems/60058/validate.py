"""Says whether an input is within the limits."""

from __future__ import annotations


def solution(p: str) -> bool:
    return 2 <= len(p) <= 1000 and 2 * p.count("(") == 2 * p.count(")") == len(p)
