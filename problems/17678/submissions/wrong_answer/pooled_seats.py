"""Treats the seats of all buses as one pool."""

from __future__ import annotations


def solution(n: int, t: int, m: int, timetable: list[str]) -> str:
    last = 540 + (n - 1) * t
    crew = sorted(int(time[:2]) * 60 + int(time[3:]) for time in timetable)
    latest = last if len(crew) < n * m else min(last, crew[n * m - 1] - 1)
    return f"{latest // 60:02}:{latest % 60:02}"
