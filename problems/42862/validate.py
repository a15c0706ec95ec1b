"""Checks the limits."""

from __future__ import annotations


def solution(n: int, lost: list[int], reserve: list[int]) -> bool:
    return 2 <= n <= 30 and all(
        1 <= len(students) == len(set(students)) and all(1 <= student <= n for student in students)
        for students in (lost, reserve)
    )
