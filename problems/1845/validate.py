"""Checks the limits."""

from __future__ import annotations


def solution(nums: list[int]) -> bool:
    return 1 <= len(nums) <= 10_000 and len(nums) % 2 == 0 and all(1 <= kind <= 200_000 for kind in nums)
