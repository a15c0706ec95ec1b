"""Says whether an input is within the limits."""

from __future__ import annotations


def solution(money: list[int]) -> bool:
    return 3 <= len(money) <= 1_000_000 and min(money) >= 0 and max(money) <= 1000
