"""Check the limits of the statement."""

from __future__ import annotations


def solution(sizes: list[list[int]]) -> bool:
    return 1 <= len(sizes) <= 10_000 and all(len(card) == 2 and 1 <= min(card) <= max(card) <= 1000 for card in sizes)
