"""Checks the limits."""

from __future__ import annotations


def solution(progresses: list[int], speeds: list[int]) -> bool:
    # No least number of tasks is stated, so an empty list is left out.
    return (
        1 <= len(progresses) == len(speeds) <= 100
        and all(1 <= progress < 100 for progress in progresses)
        and all(1 <= speed <= 100 for speed in speeds)
    )
