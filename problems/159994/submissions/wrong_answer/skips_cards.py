"""It checks only the order of the cards, and so lets a card be skipped."""

from __future__ import annotations


def solution(cards1: list[str], cards2: list[str], goal: list[str]) -> str:
    for deck in (cards1, cards2):
        places = [deck.index(word) for word in goal if word in deck]
        if places != sorted(places):
            return "No"
    return "Yes"
