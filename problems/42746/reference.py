"""Order the numbers by their endless repetitions."""

from __future__ import annotations


def solution(numbers: list[int]) -> str:
    # Twelve digits are a whole number of repetitions for every legal length.
    parts = sorted(map(str, numbers), key=lambda part: part * (12 // len(part)), reverse=True)
    return "".join(parts).lstrip("0") or "0"
