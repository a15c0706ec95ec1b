"""Checks the limits."""

from __future__ import annotations


def solution(n: int, arr1: list[int], arr2: list[int]) -> bool:
    return 1 <= n <= 16 and len(arr1) == len(arr2) == n and all(0 <= row < 2**n for row in arr1 + arr2)
