"""The cards all differ, and the goal uses only their words."""

from __future__ import annotations

import re


def solution(cards1: list[str], cards2: list[str], goal: list[str]) -> bool:
    cards = cards1 + cards2
    return (
        1 <= len(cards1) <= 10
        and 1 <= len(cards2) <= 10
        and len(set(cards)) == len(cards)
        and all(re.fullmatch("[a-z]{1,10}", word) for word in cards)
        # The bound on the goal's length suggests that it repeats no word.
        and 2 <= len(goal) == len(set(goal))
        and set(goal) <= set(cards)
    )
