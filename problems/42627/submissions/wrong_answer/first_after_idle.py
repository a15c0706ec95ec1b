"""Start the next request on an idle disk without looking at others of the same moment."""

from __future__ import annotations

from heapq import heappop, heappush


def solution(jobs: list[list[int]]) -> int:
    coming = sorted(jobs, key=lambda job: job[0])[::-1]
    waiting: list[tuple[int, int]] = []
    now = total = 0
    while coming or waiting:
        while coming and coming[-1][0] <= now:
            request, duration = coming.pop()
            heappush(waiting, (duration, request))
        if waiting:
            duration, request = heappop(waiting)
        else:
            request, duration = coming.pop()
            now = request
        now += duration
        total += now - request
    return total // len(jobs)
