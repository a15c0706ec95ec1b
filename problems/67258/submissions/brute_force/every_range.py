"""Tries every range, the shortest first."""

from __future__ import annotations


def solution(gems: list[str]) -> list[int]:
    assert len(gems) <= 60, "Too large for a brute force."
    kinds = set(gems)
    return next(
        [start + 1, start + length]
        for length in range(1, len(gems) + 1)
        for start in range(len(gems) - length + 1)
        if set(gems[start : start + length]) == kinds
    )
