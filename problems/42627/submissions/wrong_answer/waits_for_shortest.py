"""Run the jobs from shortest to longest, whenever they are requested."""

from __future__ import annotations


def solution(jobs: list[list[int]]) -> int:
    now = total = 0
    for request, duration in sorted(jobs, key=lambda job: (job[1], job[0])):
        now = max(now, request) + duration
        total += now - request
    return total // len(jobs)
