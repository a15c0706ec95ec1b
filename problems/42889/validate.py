"""Checks the limits."""

from __future__ import annotations


def solution(N: int, stages: list[int]) -> bool:
    return 1 <= N <= 500 and 1 <= len(stages) <= 200_000 and all(1 <= stage <= N + 1 for stage in stages)
