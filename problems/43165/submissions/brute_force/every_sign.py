"""Tries every choice of signs."""

from __future__ import annotations

from itertools import product


def solution(numbers: list[int], target: int) -> int:
    assert len(numbers) <= 12, "Too large for a brute force."
    return sum(sum(terms) == target for terms in product(*[(number, -number) for number in numbers]))
