"""The goal's words from each deck must be a prefix of that deck."""

from __future__ import annotations


def solution(cards1: list[str], cards2: list[str], goal: list[str]) -> str:
    for deck in (cards1, cards2):
        used = [word for word in goal if word in deck]
        if used != deck[: len(used)]:
            return "No"
    return "Yes"
