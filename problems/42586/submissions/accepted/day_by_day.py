"""Simulates each day."""

from __future__ import annotations


def solution(progresses: list[int], speeds: list[int]) -> list[int]:
    releases = []
    released = 0
    for day in range(1, 100):
        before = released
        while released < len(speeds) and progresses[released] + day * speeds[released] >= 100:
            released += 1
        if released > before:
            releases.append(released - before)
    return releases
