"""Remove the smallest digits, from the left."""

from __future__ import annotations


def solution(number: str, k: int) -> str:
    for digit in "0123456789":
        removed = min(k, number.count(digit))
        number = number.replace(digit, "", removed)
        k -= removed
    return number
