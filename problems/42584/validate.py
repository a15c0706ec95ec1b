"""Checks the limits."""

from __future__ import annotations


def solution(prices: list[int]) -> bool:
    return 2 <= len(prices) <= 100_000 and min(prices) >= 1 and max(prices) <= 10_000
