"""Counts single items, and outfits with every kind."""

from __future__ import annotations

from collections import Counter
from math import prod


def solution(clothes: list[list[str]]) -> int:
    counts = Counter(kind for _, kind in clothes).values()
    return len(clothes) + (prod(counts) if len(counts) > 1 else 0)
