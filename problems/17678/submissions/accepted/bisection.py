"""Bisects on the time of arrival, and plays the morning through for each guess."""

from __future__ import annotations


def solution(n: int, t: int, m: int, timetable: list[str]) -> str:
    def written(minutes: int) -> str:
        return f"{minutes // 60:02}:{minutes % 60:02}"

    def rides(arrival: str) -> bool:
        queue = sorted([(time, False) for time in timetable] + [(arrival, True)], reverse=True)
        for bus in range(n):
            departure = written(540 + bus * t)
            for _ in range(m):
                if queue[-1][0] <= departure and queue.pop()[1]:
                    return True
        return False

    early, late = 0, 1440
    while late - early > 1:
        middle = (early + late) // 2
        early, late = (middle, late) if rides(written(middle)) else (early, middle)
    return written(early)
