"""Takes each digit off the front of the list, which moves all the others."""

from __future__ import annotations


def solution(arr: list[int]) -> list[int]:
    kept = [arr.pop(0)]
    while arr:
        digit = arr.pop(0)
        if digit != kept[-1]:
            kept.append(digit)
    return kept
