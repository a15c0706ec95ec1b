"""Lay every card with its longer side the same way."""

from __future__ import annotations


def solution(sizes: list[list[int]]) -> int:
    return max(max(card) for card in sizes) * max(min(card) for card in sizes)
