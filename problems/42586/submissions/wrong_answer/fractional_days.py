"""Does not round the days."""

from __future__ import annotations


def solution(progresses: list[int], speeds: list[int]) -> list[int]:
    releases: list[int] = []
    release_day = 0.0
    for progress, speed in zip(progresses, speeds):
        days = (100 - progress) / speed
        if days > release_day:
            release_day = days
            releases.append(0)
        releases[-1] += 1
    return releases
