"""Counts every kind."""

from __future__ import annotations


def solution(nums: list[int]) -> int:
    return len(set(nums))
