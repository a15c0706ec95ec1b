"""Try both ways round for every card."""

from __future__ import annotations

from itertools import product


def solution(sizes: list[list[int]]) -> int:
    assert len(sizes) <= 8, "Too large for a brute force."
    layouts = product(*[(card, card[::-1]) for card in sizes])
    return min(max(card[0] for card in layout) * max(card[1] for card in layout) for layout in layouts)
