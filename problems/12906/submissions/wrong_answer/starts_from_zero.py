"""Takes 0 for the digit before the first."""

from __future__ import annotations


def solution(arr: list[int]) -> list[int]:
    return [digit for before, digit in zip([0, *arr], arr) if digit != before]
