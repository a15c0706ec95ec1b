"""Takes the number of kinds, up to half of the list."""

from __future__ import annotations


def solution(nums: list[int]) -> int:
    return min(len(set(nums)), len(nums) // 2)
