"""Checks that half of the brackets open, and that none of them comes too late."""

from __future__ import annotations


def solution(s: str) -> bool:
    places = [i for i, bracket in enumerate(s) if bracket == "("]
    return 2 * len(places) == len(s) and all(place <= 2 * rank for rank, place in enumerate(places))
