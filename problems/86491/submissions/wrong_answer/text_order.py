"""Sort each card's sides as text, as JavaScript does without a comparator."""

from __future__ import annotations


def solution(sizes: list[list[int]]) -> int:
    cards = [sorted(card, key=str) for card in sizes]
    return max(card[0] for card in cards) * max(card[1] for card in cards)
