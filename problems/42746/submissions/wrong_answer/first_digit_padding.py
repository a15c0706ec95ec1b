"""Pad every number to four places with its first digit."""

from __future__ import annotations


def solution(numbers: list[int]) -> str:
    parts = sorted(map(str, numbers), key=lambda part: part.ljust(4, part[0]), reverse=True)
    return "".join(parts).lstrip("0") or "0"
