"""The three numbers are in order and in range."""

from __future__ import annotations


def solution(x: int, y: int, n: int) -> bool:
    return 1 <= x <= y <= 1_000_000 and 1 <= n < y
