"""Checks the statement's limits."""

from __future__ import annotations


def solution(n: int, info: list[int]) -> bool:
    return 1 <= n <= 10 and len(info) == 11 and min(info) >= 0 and sum(info) == n
