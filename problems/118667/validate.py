"""Checks the limits."""

from __future__ import annotations


def solution(queue1: list[int], queue2: list[int]) -> bool:
    return 1 <= len(queue1) == len(queue2) <= 300_000 and all(1 <= value <= 10**9 for value in queue1 + queue2)
