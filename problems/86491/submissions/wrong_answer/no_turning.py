"""Multiply the greatest width by the greatest height."""

from __future__ import annotations


def solution(sizes: list[list[int]]) -> int:
    return max(card[0] for card in sizes) * max(card[1] for card in sizes)
