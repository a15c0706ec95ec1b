"""Compares each task only with the one before it."""

from __future__ import annotations


def solution(progresses: list[int], speeds: list[int]) -> list[int]:
    releases: list[int] = []
    previous = 0
    for progress, speed in zip(progresses, speeds):
        days = (100 - progress + speed - 1) // speed
        if days > previous:
            releases.append(0)
        releases[-1] += 1
        previous = days
    return releases
