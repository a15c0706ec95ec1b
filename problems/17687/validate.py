"""Checks the statement's limits."""

from __future__ import annotations


def solution(n: int, t: int, m: int, p: int) -> bool:
    return 2 <= n <= 16 and 1 <= t <= 1000 and 2 <= m <= 100 and 1 <= p <= m
