"""Says whether an input is within the limits."""

from __future__ import annotations


def solution(arrows: list[int]) -> bool:
    return 1 <= len(arrows) <= 100_000 and all(0 <= arrow <= 7 for arrow in arrows)
