"""Check the limits of the statement."""

from __future__ import annotations


def solution(jobs: list[list[int]]) -> bool:
    return 1 <= len(jobs) <= 500 and all(len(job) == 2 and 0 <= job[0] <= 1000 and 1 <= job[1] <= 1000 for job in jobs)
