"""Tries every set of houses."""

from __future__ import annotations


def solution(money: list[int]) -> int:
    count = len(money)
    assert count <= 12, "Too large for a brute force."
    return max(
        sum(amount for house, amount in enumerate(money) if chosen >> house & 1)
        for chosen in range(1 << count)
        if not chosen & (chosen >> 1 | chosen << (count - 1))
    )
