"""Cuts each rate to a whole percentage."""

from __future__ import annotations

from collections import Counter


def solution(N: int, stages: list[int]) -> list[int]:
    stuck = Counter(stages)
    reached = len(stages)
    rates = {}
    for stage in range(1, N + 1):
        rates[stage] = 100 * stuck[stage] // reached if reached else 0
        reached -= stuck[stage]
    return sorted(rates, key=lambda stage: (-rates[stage], stage))
