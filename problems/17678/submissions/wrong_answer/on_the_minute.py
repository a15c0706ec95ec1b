"""Leaves behind whoever arrives as the bus does."""

from __future__ import annotations


def solution(n: int, t: int, m: int, timetable: list[str]) -> str:
    crew = sorted(int(time[:2]) * 60 + int(time[3:]) for time in timetable)
    gone = latest = 0
    for bus in range(540, 540 + n * t, t):
        riders = [time for time in crew[gone : gone + m] if time < bus]
        gone += len(riders)
        latest = bus if len(riders) < m else riders[-1] - 1
    return f"{latest // 60:02}:{latest % 60:02}"
