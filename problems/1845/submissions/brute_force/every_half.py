"""Tries every choice of half of the list."""

from __future__ import annotations

from itertools import combinations


def solution(nums: list[int]) -> int:
    assert len(nums) <= 12, "Too large for a brute force."
    return max(len(set(chosen)) for chosen in combinations(nums, len(nums) // 2))
