"""Looks only at the first half of the sorted list."""

from __future__ import annotations


def solution(nums: list[int]) -> int:
    return len(set(sorted(nums)[: len(nums) // 2]))
