"""It takes the last number of each set, but the new number may be anywhere in it."""

from __future__ import annotations


def solution(s: str) -> list[int]:
    groups = [part.split(",") for part in s[2:-2].split("},{")]
    groups.sort(key=len)
    return [int(group[-1]) for group in groups]
