"""Try every choice of digits to keep."""

from __future__ import annotations

from itertools import combinations


def solution(number: str, k: int) -> str:
    assert len(number) <= 14, "Too large for a brute force."
    return "".join(max(combinations(number, len(number) - k)))
