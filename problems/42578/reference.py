"""Multiplies the choices for each kind, of which one is to wear nothing."""

from __future__ import annotations

from collections import Counter
from math import prod


def solution(clothes: list[list[str]]) -> int:
    return prod(count + 1 for count in Counter(kind for _, kind in clothes).values()) - 1
