"""Take the next request when nothing waits, but leave the clock where it was."""

from __future__ import annotations

from heapq import heappop, heappush


def solution(jobs: list[list[int]]) -> int:
    coming = sorted(jobs, reverse=True)
    waiting: list[tuple[int, int]] = []
    now = total = 0
    while coming or waiting:
        while coming and (coming[-1][0] <= now or not waiting):
            request, duration = coming.pop()
            heappush(waiting, (duration, request))
        duration, request = heappop(waiting)
        now += duration
        total += now - request
    return total // len(jobs)
