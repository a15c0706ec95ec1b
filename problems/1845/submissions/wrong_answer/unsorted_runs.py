"""Counts changes between neighbours without sorting."""

from __future__ import annotations


def solution(nums: list[int]) -> int:
    return min(1 + sum(a != b for a, b in zip(nums, nums[1:])), len(nums) // 2)
