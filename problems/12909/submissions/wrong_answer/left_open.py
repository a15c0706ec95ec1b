"""Does not check the depth at the end."""

from __future__ import annotations

from itertools import accumulate


def solution(s: str) -> bool:
    return min(accumulate(1 if bracket == "(" else -1 for bracket in s)) >= 0
