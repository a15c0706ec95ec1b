"""Reads each cell of both maps by division."""

from __future__ import annotations


def solution(n: int, arr1: list[int], arr2: list[int]) -> list[str]:
    weights = [2**power for power in reversed(range(n))]
    return ["".join("#" if a // w % 2 or b // w % 2 else " " for w in weights) for a, b in zip(arr1, arr2)]
