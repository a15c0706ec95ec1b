"""It wraps a cleaning that ends after midnight round to the start of the same day."""

from __future__ import annotations

from heapq import heappop, heappush


def minutes(time: str) -> int:
    return int(time[:2]) * 60 + int(time[3:])


def solution(book_time: list[list[str]]) -> int:
    ready: list[int] = []
    for start, end in sorted(book_time):
        if ready and ready[0] <= minutes(start):
            heappop(ready)
        heappush(ready, (minutes(end) + 10) % 1440)
    return len(ready)
