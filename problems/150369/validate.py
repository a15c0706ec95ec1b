"""Checks the limits."""

from __future__ import annotations


def solution(cap: int, n: int, deliveries: list[int], pickups: list[int]) -> bool:
    lists_fit = all(len(boxes) == n and all(0 <= box <= 50 for box in boxes) for boxes in (deliveries, pickups))
    return 1 <= cap <= 50 and 1 <= n <= 100_000 and lists_fit
