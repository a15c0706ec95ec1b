"""Checks the limits."""

from __future__ import annotations


def solution(n: int, m: int, x: int, y: int, r: int, c: int, k: int) -> bool:
    inside = 1 <= x <= n and 1 <= r <= n and 1 <= y <= m and 1 <= c <= m
    return 2 <= n <= 50 and 2 <= m <= 50 and inside and (x, y) != (r, c) and 1 <= k <= 2500
