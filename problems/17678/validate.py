"""Checks the limits and the times."""

from __future__ import annotations

import re


def solution(n: int, t: int, m: int, timetable: list[str]) -> bool:
    times_fit = all(re.fullmatch("([01][0-9]|2[0-3]):[0-5][0-9]", time) and time != "00:00" for time in timetable)
    return 1 <= n <= 10 and 1 <= t <= 60 and 1 <= m <= 45 and 1 <= len(timetable) <= 2000 and times_fit
