"""Counts the players at each stage, and sorts by exact fractions."""

from __future__ import annotations

from collections import Counter
from fractions import Fraction


def solution(N: int, stages: list[int]) -> list[int]:
    stuck = Counter(stages)
    reached = len(stages)
    rates = {}
    for stage in range(1, N + 1):
        rates[stage] = Fraction(stuck[stage], reached) if reached else Fraction(0)
        reached -= stuck[stage]
    return sorted(rates, key=lambda stage: (-rates[stage], stage))
