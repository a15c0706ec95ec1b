"""Checks the statement's limits."""

from __future__ import annotations


def solution(n: int, k: int) -> bool:
    return 1 <= n <= 1_000_000 and 3 <= k <= 10
