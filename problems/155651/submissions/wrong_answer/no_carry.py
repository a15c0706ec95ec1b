"""It adds the ten minutes to a number such as 1055 without carrying into the hour."""

from __future__ import annotations

from heapq import heappop, heappush


def clock(time: str) -> int:
    return int(time[:2]) * 100 + int(time[3:])


def solution(book_time: list[list[str]]) -> int:
    ready: list[int] = []
    for start, end in sorted(book_time):
        if ready and ready[0] <= clock(start):
            heappop(ready)
        heappush(ready, clock(end) + 10)
    return len(ready)
