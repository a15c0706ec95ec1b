"""Keep the jobs that have arrived in a heap, and always run the shortest."""

from __future__ import annotations

from heapq import heappop, heappush


def solution(jobs: list[list[int]]) -> int:
    coming = sorted(jobs, reverse=True)
    waiting: list[tuple[int, int]] = []
    now = total = 0
    while coming or waiting:
        if not waiting:
            now = max(now, coming[-1][0])
        while coming and coming[-1][0] <= now:
            request, duration = coming.pop()
            heappush(waiting, (duration, request))
        duration, request = heappop(waiting)
        now += duration
        total += now - request
    return total // len(jobs)
