"""It gives out the first free room in order of departure, not of arrival."""

from __future__ import annotations


def minutes(time: str) -> int:
    return int(time[:2]) * 60 + int(time[3:])


def solution(book_time: list[list[str]]) -> int:
    ready: list[int] = []
    for start, end in sorted(book_time, key=lambda pair: pair[1]):
        arrival = minutes(start)
        for room, time in enumerate(ready):
            if time <= arrival:
                ready[room] = minutes(end) + 10
                break
        else:
            ready.append(minutes(end) + 10)
    return len(ready)
