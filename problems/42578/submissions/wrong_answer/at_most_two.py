"""Counts single items and pairs."""

from __future__ import annotations

from itertools import combinations


def solution(clothes: list[list[str]]) -> int:
    return len(clothes) + sum(a[1] != b[1] for a, b in combinations(clothes, 2))
