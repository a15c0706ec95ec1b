"""Search all the unfinished jobs for the next one, without a heap."""

from __future__ import annotations


def solution(jobs: list[list[int]]) -> int:
    left = [(duration, request, index) for index, (request, duration) in enumerate(jobs)]
    now = total = 0
    while left:
        now = max(now, min(job[1] for job in left))
        chosen = min(job for job in left if job[1] <= now)
        left.remove(chosen)
        now += chosen[0]
        total += now - chosen[1]
    return total // len(jobs)
