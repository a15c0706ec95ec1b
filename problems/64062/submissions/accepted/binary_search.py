"""Searches for the last friend who meets no k worn-out stones in a row."""

from __future__ import annotations


def solution(stones: list[int], k: int) -> int:
    low, high = 1, max(stones)
    while low < high:
        friend = (low + high + 1) // 2
        if can_cross(stones, k, friend):
            low = friend
        else:
            high = friend - 1
    return low


def can_cross(stones: list[int], k: int, friend: int) -> bool:
    gap = 0
    for stone in stones:
        gap = gap + 1 if stone < friend else 0
        if gap == k:
            return False
    return True
