"""Add up the lowest costs."""

from __future__ import annotations


def solution(n: int, costs: list[list[int]]) -> int:
    return sum(sorted(cost for _, _, cost in costs)[: n - 1])
