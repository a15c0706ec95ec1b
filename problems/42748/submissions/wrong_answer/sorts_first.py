"""Sort once, and slice afterwards."""

from __future__ import annotations


def solution(array: list[int], commands: list[list[int]]) -> list[int]:
    ordered = sorted(array)
    return [ordered[first - 1 : last][rank - 1] for first, last, rank in commands]
