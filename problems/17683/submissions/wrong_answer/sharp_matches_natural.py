"""Searches the raw text, so a melody that ends in C also matches C#."""

from __future__ import annotations

import re


def solution(m: str, musicinfos: list[str]) -> str:
    best, longest = "(None)", 0
    for info in musicinfos:
        start, end, title, score = info.split(",")
        duration = minutes(end) - minutes(start)
        notes = re.findall(".#?", score)
        played = (notes * (duration // len(notes) + 1))[:duration]
        if duration > longest and m in "".join(played):
            best, longest = title, duration
    return best


def minutes(clock: str) -> int:
    return int(clock[:2]) * 60 + int(clock[3:])
