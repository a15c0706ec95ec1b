"""Checks the limits."""

from __future__ import annotations


def solution(arr: list[int]) -> bool:
    return 1 <= len(arr) <= 1_000_000 and min(arr) >= 0 and max(arr) <= 9
