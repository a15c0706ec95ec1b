"""Tracks the depth, which must never be negative and must end at zero."""

from __future__ import annotations


def solution(s: str) -> bool:
    depth = 0
    for bracket in s:
        depth += 1 if bracket == "(" else -1
        if depth < 0:
            return False
    return depth == 0
