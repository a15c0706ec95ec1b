"""Try every order."""

from __future__ import annotations

from itertools import permutations


def solution(numbers: list[int]) -> str:
    assert len(numbers) <= 6, "Too large for a brute force."
    return str(max(int("".join(order)) for order in permutations(map(str, numbers))))
