"""Count the rooms in use at every minute."""

from __future__ import annotations

from itertools import accumulate


def solution(book_time: list[list[str]]) -> int:
    change = [0] * 1450
    for pair in book_time:
        start, end = (int(time[:2]) * 60 + int(time[3:]) for time in pair)
        change[start] += 1
        change[end + 10] -= 1
    return max(accumulate(change))
